// Figures as TikZ, in the styles that macros.tex defines.
#pragma once

#include "render/tex.h"

void write_tikz(Tex *tex, const Figure *figure);
