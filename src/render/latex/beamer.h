#pragma once

#include "render/render.h"

const char *render_beamer(const Document *document, const Rendering *rendering);
