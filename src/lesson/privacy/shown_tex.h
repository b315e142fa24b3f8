// TeX that was meant to hide something, and that we would show: \note{…}, \solution{…},
// \ifprintanswers, or a macro of the author's that drops its argument.
#pragma once

#include "lesson/builder.h"

// For text that is no formula.
void check_tex_in_text(Builder *builder, const char *text, Span line);
// `expanded` is NULL if the formula is malformed.
void check_tex_in_formula(Builder *builder, const char *written, const char *expanded, Span place);
