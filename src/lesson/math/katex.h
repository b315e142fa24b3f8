// Tries a formula with the KaTeX that the page will carry, so that the author hears of a mistake
// before the students see it.
#pragma once

#include "lesson/builder.h"

// For the formulas of one lesson, in their order.
typedef struct {
  Builder *builder;
  bool has_begun, has_failed;
} Katex;

// Respells what KaTeX lacks, warns if it still fails, and notes the classes of the result.
void typeset_formula(Katex *katex, Formula *formula);
void end_katex(const Katex *katex); // so that another lesson can have its turn
