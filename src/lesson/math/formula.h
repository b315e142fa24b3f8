// A lesson's formulas. Their macros are expanded and their numbers are written out here, so that
// KaTeX and LaTeX have nothing to disagree about, and a formula means the same on any slide.
#pragma once

#include "lesson/builder.h"
#include "lesson/markdown/attributes.h"
#include "lesson/math/macros.h"

typedef struct {
  Builder *builder;
  LIST(Formula) all;
  Macros macros;
} Formulas;

// The TeX between a formula's delimiters.
const char *formula_content(Arena *arena, const char *source, bool *display);
// NULL for a formula that only defines macros.
Node *formula_node(Formulas *formulas, const char *source, Span place);
// For the last formula.
void describe_formula(Formulas *formulas, Attributes *attributes, Span place);

// Before the targets are sorted, and after.
void number_formulas(Formulas *formulas);
void finish_formulas(Formulas *formulas);
