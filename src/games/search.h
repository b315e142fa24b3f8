// The walk that labels positions from the end of the game. It uses no theorem, and keeps no moves.
//
// A search of one game takes a state at a time: in normal play the parts that a move leaves add up.
// A search of sums takes whole positions, as misère play and graphs need. There the order of the
// states does not matter, and empty heaps are left out.
#pragma once

#include "games/game.h"
#include "games/store.h"

typedef struct {
  Store store;
  Rule rule;
  const Game *game; // NULL in a search of sums
  size_t most_entries, most_moves;

  size_t moves;             // that it has tried, with the dearer ones counted as several
  LIST(const Game *) games; // of its sums, in the order in which it met them
  Indexes roots;            // the entries from which it has walked
  SearchStatus status;      // of the last walk
  States culprits;          // the positions of a cycle, or the one in which a rule fails
  bool has_been_full;       // and so has started afresh
} Search;

// The arena is the search's own. `game` may be NULL.
Search new_search(Arena *arena, Rule rule, const Game *game);
void start_afresh(Search *search);

// Labels the position and all that can follow it. False if that is not sound, whatever the search
// was asked before.
bool search_position(Search *search, Position position, uint32_t *entry);
// Whether it holds nothing but what can follow these states.
bool is_search_of(Search *search, States states);

// The games in the order in which the search met them, and the largest heap of each first.
Position position_at(Arena *arena, const Search *search, uint32_t entry);
// In a search of sums: what each move of a labelled position leaves.
Indexes options_at(Arena *arena, Search *search, uint32_t entry);

// The least number that is not marked.
uint32_t mex_of_marks(const bool *is_marked);
