#pragma once

#include "render/latex/tex.h"

// One of our own formulas that has letters, as it stands between dollars.
void write_tex_formula(Tex *tex, const Node *formula);
