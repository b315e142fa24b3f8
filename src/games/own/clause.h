// One kind of move in a user's rule, such as "n -> n - 2*k if k < 4".
#pragma once

#include "base/limits.h"
#include "games/own/arithmetic.h"

typedef struct {
  const Expression *results[MAX_PARTS];
  bool starts_run[MAX_PARTS];  // of coins, which the next result ends
  size_t result_count;         // above the position's count of numbers if they are its parts
  const Expression *condition; // or NULL
  Strings letters;  // first the numbers of a position, then the free ones, which the player chooses
  size_t cost;      // of trying one value for each, in simple operations
  Strings words;    // as it was written, a sign or a name at a time
  const char *text; // those with the usual spaces
} Clause;

// Whether a space stands between two of its words.
bool is_spaced(const char *word, const char *next);
