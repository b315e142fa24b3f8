// The numbers of equations, as amsmath would give them.
#pragma once

#include "lesson/builder.h"

// Gives each numbered row of the formula a \tag, and makes its labels targets. Returns the number
// that the formula's own id names, or NULL.
const char *number_equation(Builder *builder, Formula *formula);
