// The author's macros: \newcommand and its kin, \DeclareMathOperator, \let and a plain \def.
#pragma once

#include "base/report.h"

typedef struct {
  const char *name, *body;
  int arguments;
  const char *usual; // the value of an optional first argument, or NULL
  bool is_alias;     // of one of TeX's own commands, which a later definition does not change
} Macro;

typedef LIST(Macro) Macros;

// Learns the definitions in a formula, and returns the rest with the macros expanded and without
// comments. NULL after a warning.
const char *expand_macros(Arena *arena, Macros *macros, const char *tex, Span place,
                          Report *report);

// The one whose name stands at `at`, or NULL.
Macro *find_macro(const Macros *macros, const char *at);
// Those that drop an argument, as \newcommand{\hide}[1]{} does, or that use such a one. Their
// definitions may stand anywhere in the text, also where they are not obeyed.
Macros find_hiding_macros(Arena *arena, const char *text);
