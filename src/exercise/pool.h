// The positions that a plan allows, sorted into one pool for each type: all of them where they are
// few, a seeded sample otherwise.
#pragma once

#include "exercise/plan.h"
#include "exercise/work.h"

// What has been found out about a position of a pool.
typedef struct {
  bool is_judged, is_trivial, is_measured;
  Work work;
  size_t last_user; // the number of the variant that last drew it
} Findings;

typedef struct {
  Positions positions; // as `in_usual_order` has them
  Findings *findings;
} Pool;

// Gives TYPE_COUNT pools, meant for so many sheets that share no position. NULL if a position is
// past the limit of a search.
Pool *fill_pools(Arena *arena, const SheetPlan *plan, size_t sheets);
// For a plan of heaps.
Position in_game(Arena *arena, const SheetPlan *plan, Position numbers);

// These are about a pool's position, and work each thing out once.
bool can_be_asked(const Pool *pool, size_t index, Ask ask);
bool is_too_easy(Pool *pool, size_t index, Ask ask);
Work work_at(Pool *pool, size_t index);
