#include "exercise/pose.h"

#include "base/random.h"
#include "engine/engine.h"
#include "engine/tempting.h"
#include "notation/position.h"

#include <string.h>

// A heap has at most one winning move, and among single stones all moves are alike.
bool can_pose(Ask ask, Position position) {
  Census census = census_of(position);
  return ask != ASK_MISTAKE || census.large ||
         (census.ones && winner_of(position) == PLAYER_SECOND);
}

// It depends on the position alone, because a lecturer's own has no seed.
static Move mistaken_move(Arena *arena, Position position) {
  Moves tempting = tempting_moves(arena, position);
  Random random = random_seeded(position_text(arena, position), "mistake");
  if (tempting.count)
    return tempting.items[random_below(&random, tempting.count)];
  size_t largest = census_of(position).largest;
  Move one_stone = {largest, position.heaps[largest], position.heaps[largest] - 1};
  if (!has_move(winning_moves(arena, position), one_stone))
    return one_stone;
  return (Move){largest, one_stone.from, 0};
}

static const Trace *trace_mistake(Arena *arena, Position position) {
  Claim *claim = NEW(arena, Claim, 1);
  *claim =
      (Claim){CLAIM_MOVE, position, after_move(arena, position, mistaken_move(arena, position))};
  return trace_claim(arena, claim);
}

static Stones missing_heap(Position position) {
  bool only_ones = position.rule == RULE_MISERE && !census_of(position).large;
  return nim_sum(position) ^ only_ones;
}

Exercise pose(Arena *arena, Ask ask, Position position) {
  assert(can_pose(ask, position));
  if (ask == ASK_MISTAKE)
    return (Exercise){ask, trace_mistake(arena, position)};
  return (Exercise){ask, trace_explanation(arena, position),
                    ask == ASK_FIND ? missing_heap(position) : 0};
}

Position whole_position(Arena *arena, const Exercise *exercise) {
  Position shown = exercise->trace->position;
  if (exercise->ask != ASK_FIND)
    return shown;
  Stones *heaps = NEW(arena, Stones, shown.count + 1);
  memcpy(heaps, shown.heaps, shown.count * sizeof *heaps);
  heaps[shown.count] = exercise->missing;
  return (Position){heaps, shown.count + 1, shown.rule};
}
