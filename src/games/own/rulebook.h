// A game whose moves a user has written as formulas; notation/rulebook.c reads them.
//
// clause   one kind of move, such as "n -> n - 2*k if k < 4"
// letter   first the numbers of a position, then the free ones, which take every value in turn
#pragma once

#include "base/limits.h"
#include "games/game.h"
#include "games/own/arithmetic.h"

typedef struct {
  const Expression *results[MAX_RULE_NUMBERS];
  const Expression *condition; // or NULL
  bool splits;                 // into its two results
  size_t free_letters;
  size_t cost;   // of trying one value for each, in simple operations
  Strings words; // as it was written, a sign or a name at a time
} Clause;

struct Rulebook {
  LIST(Clause) clauses;
  Stones largest;       // number in them
  Strings free_letters; // of all clauses, each once
};
