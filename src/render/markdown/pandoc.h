// pandoc makes its PDF with pdflatex, which stops at a sign such as ⊕ unless it is told of it.
#pragma once

#include "base/arena.h"

// Declares the signs that the Markdown holds in its front matter, which is added if need be. An
// author's own `header-includes` is left alone.
const char *with_tex_signs(Arena *arena, const char *markdown);
