#pragma once

#include "render/render.h"

const char *render_deck(const Document *document, const Rendering *rendering);
