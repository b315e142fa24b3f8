// The games that one command has named, so that each is worked out only once.
#pragma once

#include "games/search.h"
#include "games/tabulation.h"

// Start it as {arena}.
typedef struct {
  Arena *arena;
  LIST(const Game *) games;
  Search *searches; // one for each rule
} Shelf;

typedef enum { BY_GRUNDY_VALUE, BY_WINNER, BY_MISERE_WINNER, NUMBER_OF_LABELLINGS } Labelling;

// From the empty heap up. 0 marks a P-position in every labelling.
typedef struct {
  LIST(uint32_t) sizes;
  size_t period, preperiod; // the least; the period is 0 unless it is proved
} Labels;

struct Memo {
  Arena *arena;
  Labels labels[NUMBER_OF_LABELLINGS];
  Search *searches;          // the shelf's
  Tabulation tabulations[2]; // of a general game, for each rule
};

// The one of that name on the shelf, which is a copy of `game` if it is the first.
const Game *shelve(Shelf *shelf, Game game);
// A shelf of the position's games, on which their names give those very games.
Shelf shelf_of(Arena *arena, Position position);

// The shelf's search for a position that names its games.
Search *search_for(Position position);
Tabulation *tabulation_of(const Game *game, Rule rule);
// Its value there, or for one general board in its tabulation. False if that is not sound.
bool searched_value(Position position, Stones *value);
size_t positions_searched(Position position); // for it and the other positions of its shelf
