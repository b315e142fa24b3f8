// A question bank for Moodle's XML importer.
#pragma once

#include "render/render.h"

const char *render_moodle(const Document *exercises, const Rendering *rendering);
