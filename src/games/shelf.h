// The games that one command has named, so that each is worked out only once.
#pragma once

#include "games/method.h"
#include "games/pattern.h"
#include "games/search.h"

// Start it as {arena}.
typedef struct {
  Arena *arena;
  LIST(const Game *) games;
  Search *sums; // in misère play
} Shelf;

// From the empty heap up.
typedef struct {
  LIST(uint32_t) labels;
  Pattern pattern; // only one that is proved
} Sizes;

// For each place from 1 up: the sets of coins that a move from a head there turns, as bits.
typedef LIST(Numbers) Turnings;

struct Memo {
  Arena *arena;
  Sizes sizes[NUMBER_OF_LABELLINGS]; // of a game on heaps
  Search states[2];                  // of any other, for each rule
  Search *sums;                      // the shelf's
  Turnings turnings[2];              // of a user's coins, or of the two factors of a product
  Numbers head_values;               // of a user's coins
  Strings joints;                    // the names in the pictures of Hackenbush
};

// The one of that name on the shelf, which is a copy of `game` if it is the first.
const Game *shelve(Shelf *shelf, Game game);
// A shelf of the position's games, on which their names give those very games.
Shelf shelf_of(Arena *arena, Position position);

// For one general state, or for any sum in misère play.
Search *search_for(Position position);
bool searched_value(Position position, Stones *value); // false if that search is not sound
// One of the game's whose last walk was not sound, or NULL.
const Search *failed_search(const Game *game);
// Whether all that was asked of the position's games did not fit into their searches at once.
bool has_outgrown_searches(Position position);
size_t positions_searched(Position position); // for it and the other positions of its shelf
