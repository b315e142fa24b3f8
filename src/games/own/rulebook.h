// A game whose moves a user has written as formulas; notation/rulebook.c reads them.
//
// doubt   a move that one fair reading of the rule has, and another has not
#pragma once

#include "games/game.h"
#include "games/own/clause.h"

struct Rulebook {
  LIST(Clause) clauses;
  Strings free_letters; // of all clauses, each once
};

typedef enum {
  DOUBT_NONE,
  DOUBT_ZERO,     // whether the letter may be 0
  DOUBT_LARGE,    // whether it may pass the largest number of the position
  DOUBT_ENDLESS,  // the same, where no move that it would add has been found
  DOUBT_DIVISION, // what a condition means that divides by zero
  DOUBT_ROOT,     // a power cannot be worked out exactly
} DoubtKind;

typedef struct {
  DoubtKind kind;
  const Clause *clause;
  size_t letter;
  Stones results[MAX_PARTS]; // of the move
} Doubt;

// Of a state whose search ended as SEARCH_IN_DOUBT.
Doubt doubt_at(State state);
