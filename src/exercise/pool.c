#include "exercise/pool.h"

#include "base/random.h"

#include <stdlib.h>

enum { ENUMERATED_HEAPS = 400000, SAMPLED_HEAPS = 100000, DRAWS_PER_EXERCISE = 16 };
enum { GAME_SLOWDOWN = 20 };

typedef struct {
  Arena *arena;
  const SheetPlan *plan;
  size_t sheets;
  Pool *pools;
} Filler;

Position in_game(Arena *arena, const SheetPlan *plan, Position numbers) {
  return plan->game ? heaps_of(arena, plan->game, numbers) : numbers;
}

// A position in which nobody can move is no exercise, and has the type TYPE_COUNT.
static ExerciseType type_of(Arena *arena, Position sorted) {
  if (!is_plain_nim(sorted) && !count_moves(state_at(sorted, 0)))
    return TYPE_COUNT;
  Moves moves = winning_moves(arena, sorted);
  if (!moves.count)
    return TYPE_ZERO;
  if (in_misere_endgame(sorted))
    return TYPE_ENDGAME;
  return moves.items[0].heap != 0 ? TYPE_TRAP : moves.count == 1 ? TYPE_SINGLE : TYPE_SEVERAL;
}

// Judging a position of another game means listing its moves, so fewer are looked at.
static size_t effort(const SheetPlan *plan, size_t for_nim) {
  return plan->game ? for_nim / GAME_SLOWDOWN : for_nim;
}

static void offer(Filler *filler, const Stones *heaps, size_t count) {
  Position sorted = sorted_position(filler->arena, (Position){heaps, count, filler->plan->rule});
  sorted = in_game(filler->arena, filler->plan, sorted);
  ExerciseType type = type_of(filler->arena, sorted);
  if (type != TYPE_COUNT)
    PUSH(filler->arena, filler->pools[type].positions, sorted);
}

// There are C(max + n - 1, n) positions of n heaps.
static bool can_enumerate(const SheetPlan *plan) {
  uint64_t positions = 1, heaps = 0;
  for (size_t n = 1; n <= plan->most_heaps; n++) {
    if (plan->max > ENUMERATED_HEAPS || positions > ENUMERATED_HEAPS)
      return false;
    positions = positions * (plan->max + n - 1) / n;
    heaps += n >= plan->fewest_heaps ? positions * n : 0;
  }
  return heaps <= effort(plan, ENUMERATED_HEAPS);
}

static void enumerate(Filler *filler, Stones *heaps, size_t count, Stones most) {
  if (count >= filler->plan->fewest_heaps)
    offer(filler, heaps, count);
  for (Stones size = 1; count < filler->plan->most_heaps && size <= most; size++) {
    heaps[count] = size;
    enumerate(filler, heaps, count + 1, size);
  }
}

// The first heap that makes the position lost, or 0.
static Stones losing_first_heap(Arena *arena, const SheetPlan *plan, Position position) {
  if (!plan->game)
    return nim_sum(position) ^ position.heaps[0];
  Moves moves = winning_moves(arena, in_game(arena, plan, position));
  return moves.count && moves.items[0].heap == 0 ? moves.items[0].to : 0;
}

// Chance alone would hardly ever give a zero game or an endgame, so some draws are made into them.
static void sample(Filler *filler, Stones *heaps) {
  const SheetPlan *plan = filler->plan;
  Random random = random_seeded(plan->seed, "pool");
  size_t draws = effort(plan, SAMPLED_HEAPS) / plan->most_heaps + DRAWS_PER_EXERCISE * plan->count;
  if (draws < DRAWS_PER_EXERCISE * plan->count * filler->sheets)
    draws = DRAWS_PER_EXERCISE * plan->count * filler->sheets;
  for (size_t draw = 0; draw < draws; draw++) {
    size_t count =
        plan->fewest_heaps + random_below(&random, plan->most_heaps - plan->fewest_heaps + 1);
    bool endgame = !plan->game && plan->rule == RULE_MISERE && draw % 8 == 1;
    for (size_t i = 0; i < count; i++)
      heaps[i] = endgame && i ? 1 : 1 + random_below(&random, plan->max);
    if (draw % 4 == 0)
      heaps[0] = losing_first_heap(filler->arena, plan, (Position){heaps, count, plan->rule});
    if (heaps[0] >= 1 && heaps[0] <= plan->max)
      offer(filler, heaps, count);
  }
}

Pool *fill_pools(Arena *arena, const SheetPlan *plan, size_t sheets) {
  Filler *filler = &(Filler){arena, plan, sheets, NEW(arena, Pool, TYPE_COUNT)};
  Stones *heaps = NEW(filler->arena, Stones, filler->plan->most_heaps);
  if (can_enumerate(filler->plan))
    enumerate(filler, heaps, 0, filler->plan->max);
  else
    sample(filler, heaps);
  for (Pool *pool = filler->pools; pool < filler->pools + TYPE_COUNT; pool++) {
    size_t distinct = 0;
    SORT(pool->positions, compare_positions);
    EACH (position, pool->positions)
      if (!distinct || compare_positions(position, &pool->positions.items[distinct - 1]) != 0)
        pool->positions.items[distinct++] = *position;
    pool->positions.count = distinct;
    pool->last_user = NEW(filler->arena, size_t, distinct);
  }
  return filler->pools;
}
