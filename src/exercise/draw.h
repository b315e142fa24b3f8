// Drawing from a pool the position that comes nearest to what is wished for.
#pragma once

#include "base/random.h"
#include "exercise/mix.h"

// A position of a pool.
typedef struct {
  Pool *pool; // NULL for none
  size_t index;
} Drawn;

// What the group before had at a place.
typedef struct {
  ExerciseType type;       // TYPE_COUNT for none
  uint64_t answer, midway; // their hashes; of a heap to find, the answer itself
} Former;

typedef struct {
  const SheetPlan *plan;
  Ask ask;
  size_t user; // the variant's number, or 1 for all if they are distinct
  Drawn model;
  size_t heaps;         // if there is no model
  Numbers neighbours;   // a set, from `note_neighbour`
  const Former *former; // NULL unless the variant is a group with one before it
} Wish;

Position position_of(Drawn drawn);
// Has no pool if nothing is left for the user.
Drawn draw_for(const Wish *wish, Pool *pool, Random *random);
// One that has enough like it in each of the need's types.
Drawn draw_model(Wish wish, Pool *pools, Need need, Random *random);
void note_neighbour(Arena *arena, Numbers *neighbours, Position in_usual_order);
