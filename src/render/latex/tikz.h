// Figures as TikZ, drawn by figures.tex in the styles of macros.tex.
#pragma once

#include "render/latex/tex.h"

void write_tikz(Tex *tex, const Figure *figure);
