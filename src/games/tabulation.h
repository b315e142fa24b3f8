// The search of one general game, a board at a time. In normal play the parts of a token add up, so
// that no sum is ever searched. It keeps no moves, and so reaches further than search.h.
#pragma once

#include "base/limits.h"
#include "games/game.h"

enum { MOST_TABULATED_NUMBERS = MAX_COINS_IN_ROW };

enum { ENTRY_FOUND = INT32_MAX, ENTRY_OPEN = ENTRY_FOUND - 1 }; // until it is labelled

typedef struct {
  const unsigned char *key;
  uint32_t value; // by mex, but 1 for an end of misère play; so 0 marks a P-position
  uint32_t level; // the most moves that the game can still last, in its longest part; or as below
} TabulatedState;

typedef struct Bucket Bucket;

// Start it with its first three fields, and an arena of its own.
typedef struct {
  Arena *arena;
  const Game *game;
  Rule rule;
  SearchStatus status;
  States culprits; // the positions of a cycle, or the one whose move overflows
  LIST(TabulatedState) entries;
  LIST(uint32_t) roots; // the entries from which it has searched
  LIST(Bucket) buckets;
  size_t moves;
} Tabulation;

// Labels the state and all that can follow it. False if that is not sound, whatever came before.
bool tabulate(Tabulation *table, State state, Stones *value);
// Whether it holds nothing but what can follow these states.
bool is_tabulation_of(Tabulation *table, States states);
State read_tabulated(const Tabulation *table, size_t entry, Stones *numbers); // into those
