// Which way a position is solved. Nothing here solves it.
#pragma once

#include "games/game.h"

typedef enum {
  METHOD_NIM,      // plain Nim, by Bouton's theorem
  METHOD_LABELS,   // one heap that only shrinks: its sizes as P and N, under either rule
  METHOD_VALUES,   // a sum: the Grundy values of its states, as heaps of Nim
  METHOD_DISGUISE, // a board: the heaps of Nim that hide in it
  METHOD_THEOREM,  // a board that its game's own theorem covers
  METHOD_SEARCH,   // all else: every position that can arise, labelled from the end
} Method;

// 0 marks a P-position in each.
typedef enum { BY_GRUNDY_VALUE, BY_WINNER, BY_MISERE_WINNER, NUMBER_OF_LABELLINGS } Labelling;

Method method_of(Position position);
Labelling winner_labelling(Rule rule);
Rule rule_of(Labelling labelling);

// Of plain Nim: misère play with at most one heap above 1, where the sum no longer tells how to
// play.
bool in_misere_endgame(Position position);
