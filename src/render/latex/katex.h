// The commands that KaTeX has and LaTeX lacks, so that a formula which works on a page works on
// paper.
#pragma once

#include "base/templates.h"

// Appends to `definitions` those lines of katex.tex that the formula needs and that it lacks.
void define_katex_commands(Buffer *definitions, Templates *templates, const char *tex);
