// A search of the positions that can arise, which uses no theorem. In a position the order of the
// states does not matter, and empty heaps are left out.
#pragma once

#include "games/game.h"

typedef LIST(uint32_t) Indexes;

typedef struct {
  const unsigned char *key;
  Indexes children; // once it is expanded
  uint32_t key_size;
  uint32_t value; // by mex, but 1 for an end of misère play; so 0 marks a P-position
  uint32_t level; // the most moves that the game can still last
  enum { FOUND, EXPANDED, BEING_LABELLED, LABELLED } progress;
} SearchNode;

// Start it with its first four fields. Once it is not sound, it stays so.
typedef struct {
  Arena *arena;
  Rule rule;
  size_t most_nodes, most_moves;
  SearchStatus status;
  LIST(SearchNode) nodes; // in the order in which they were found
  LIST(const Game *) games;
  Indexes buckets; // a node's index + 1, or 0
  size_t moves;
} Search;

// Its index. A node that is new is added.
uint32_t search_find(Search *search, Position position);
// Finds its children.
void search_expand(Search *search, uint32_t node);
// Labels it and all below it. False if the search stops being sound before that.
bool search_label(Search *search, uint32_t node);
// The games in the order in which the search met them, and the largest heap of each first.
Position search_position(Arena *arena, const Search *search, uint32_t node);
