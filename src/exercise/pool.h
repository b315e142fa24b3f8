// The positions that a plan allows, sorted into one pool for each type: all of them where they are
// few, a seeded sample otherwise.
#pragma once

#include "exercise/plan.h"

typedef struct {
  Positions positions; // as `in_usual_order` has them
  size_t *last_user;   // of each position: the number of the variant that last drew it
  size_t share;        // how many exercises of a sheet come from here
  size_t suitable;     // for the kind of question that is being placed
} Pool;

// Gives TYPE_COUNT pools, meant for so many sheets that share no position. NULL if a position is
// past the limit of a search.
Pool *fill_pools(Arena *arena, const SheetPlan *plan, size_t sheets);
// For a plan of heaps.
Position in_game(Arena *arena, const SheetPlan *plan, Position numbers);
