// The files that pdflatex has read, as its -recorder lists them.
#pragma once

#include "base/arena.h"

// The first that is neither in `folder` nor one of TeX's own, or NULL.
const char *foreign_tex_input(Arena *arena, const char *folder);
