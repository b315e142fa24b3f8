// The positions that the options allow are sorted into one pool for each type: all of them where
// they are few, a seeded sample otherwise. The pools' sizes settle the mix once for all variants,
// and each variant then draws from them with its own random sequence.
#include "exercise/choose.h"

#include "base/random.h"
#include "engine/engine.h"

#include <stdlib.h>

enum { ENUMERATED_HEAPS = 400000, SAMPLED_HEAPS = 100000, TRIES = 80 };

const char *const type_names[TYPE_COUNT] = {"zero", "single", "several", "trap", "endgame"};

typedef struct {
  Positions positions; // heaps largest first
  size_t *last_user;   // of each position: the number of the variant that last drew it
  size_t share;        // how many exercises of a sheet come from here
} Pool;

typedef struct {
  Arena *arena;
  const SheetPlan *plan;
  Pool pools[TYPE_COUNT];
} Chooser;

static ExerciseType type_of(Arena *arena, Position sorted) {
  if (winner_of(sorted) == PLAYER_SECOND)
    return TYPE_ZERO;
  if (in_misere_endgame(sorted))
    return TYPE_ENDGAME;
  Moves moves = winning_moves(arena, sorted);
  return moves.items[0].heap != 0 ? TYPE_TRAP : moves.count == 1 ? TYPE_SINGLE : TYPE_SEVERAL;
}

static void offer(Chooser *chooser, const Stones *heaps, size_t count) {
  Position sorted = sorted_position(chooser->arena, (Position){heaps, count, chooser->plan->rule});
  Pool *pool = &chooser->pools[type_of(chooser->arena, sorted)];
  PUSH(chooser->arena, pool->positions, sorted);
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
  return heaps <= ENUMERATED_HEAPS;
}

static void enumerate(Chooser *chooser, Stones *heaps, size_t count, Stones most) {
  if (count >= chooser->plan->fewest_heaps)
    offer(chooser, heaps, count);
  for (Stones size = 1; count < chooser->plan->most_heaps && size <= most; size++) {
    heaps[count] = size;
    enumerate(chooser, heaps, count + 1, size);
  }
}

// Chance alone would hardly ever give a zero game or an endgame, so some draws are made into them.
static void sample(Chooser *chooser, Stones *heaps) {
  const SheetPlan *plan = chooser->plan;
  Random random = random_seeded(plan->seed, "pool");
  for (size_t draw = 0; draw < SAMPLED_HEAPS / plan->most_heaps + 16 * plan->count; draw++) {
    size_t count =
        plan->fewest_heaps + random_below(&random, plan->most_heaps - plan->fewest_heaps + 1);
    bool endgame = plan->rule == RULE_MISERE && draw % 8 == 1;
    for (size_t i = 0; i < count; i++)
      heaps[i] = endgame && i ? 1 : 1 + random_below(&random, plan->max);
    if (draw % 4 == 0)
      heaps[0] = nim_sum((Position){heaps + 1, count - 1, plan->rule});
    if (heaps[0] >= 1 && heaps[0] <= plan->max)
      offer(chooser, heaps, count);
  }
}

static void fill_pools(Chooser *chooser) {
  Stones *heaps = NEW(chooser->arena, Stones, chooser->plan->most_heaps);
  if (can_enumerate(chooser->plan))
    enumerate(chooser, heaps, 0, chooser->plan->max);
  else
    sample(chooser, heaps);
  for (Pool *pool = chooser->pools; pool < chooser->pools + TYPE_COUNT; pool++) {
    size_t distinct = 0;
    SORT(pool->positions, compare_positions);
    EACH (position, pool->positions)
      if (!distinct || compare_positions(position, &pool->positions.items[distinct - 1]) != 0)
        pool->positions.items[distinct++] = *position;
    pool->positions.count = distinct;
    pool->last_user = NEW(chooser->arena, size_t, distinct);
  }
}

// Gives each exercise to the type furthest below its proportion. The default mix is even, and
// passes over a type that has run out. The seed breaks ties.
static bool settle_mix(Chooser *chooser, Report *report) {
  const SheetPlan *plan = chooser->plan;
  Pool *pools = chooser->pools;
  ExerciseType order[] = {TYPE_ZERO, TYPE_SINGLE, TYPE_SEVERAL, TYPE_TRAP, TYPE_ENDGAME};
  Random random = random_seeded(plan->seed, "mix");
  shuffle(&random, order, TYPE_COUNT, sizeof *order);
  for (size_t given = 0; given < plan->count; given++) {
    ExerciseType best = TYPE_COUNT;
    size_t best_weight = 0;
    for (const ExerciseType *type = order; type < order + TYPE_COUNT; type++) {
      size_t weight =
          plan->has_mix ? plan->mix[*type] : pools[*type].share < pools[*type].positions.count;
      if (weight && (!best_weight || (2 * pools[*type].share + 1) * best_weight <
                                         (2 * pools[best].share + 1) * weight)) {
        best = *type;
        best_weight = weight;
      }
    }
    if (!best_weight)
      return fail(report, NOWHERE,
                  "these options allow only %zu different position%s, and a sheet needs %zu; raise "
                  "--max, widen --heaps or lower --count",
                  given, given == 1 ? "" : "s", plan->count);
    pools[best].share++;
  }
  for (ExerciseType type = 0; type < TYPE_COUNT; type++)
    if (pools[type].share > pools[type].positions.count)
      return fail(report, NOWHERE,
                  "the mix needs %zu of the type '%s', but these options give %zu; %s",
                  pools[type].share, type_names[type], pools[type].positions.count,
                  type == TYPE_ENDGAME && plan->rule != RULE_MISERE
                      ? "add --misere or change --mix"
                      : "raise --max, widen --heaps or change --mix");
  return true;
}

static bool has_equal_heaps(Position sorted) {
  for (size_t i = 1; i < sorted.count; i++)
    if (sorted.heaps[i] == sorted.heaps[i - 1])
      return true;
  return false;
}

// To keep the variants equally hard, it prefers the given number of heaps, which is the same in
// each, and before that also no equal heaps, which cancel at a glance.
static Position draw(Pool *pool, Random *random, size_t user, size_t heaps) {
  size_t index = 0;
  for (int tries = 0; tries < 2 * TRIES; tries++) {
    index = random_below(random, pool->positions.count);
    Position position = pool->positions.items[index];
    if (pool->last_user[index] != user && position.count == heaps &&
        (tries >= TRIES || !has_equal_heaps(position)))
      break;
  }
  while (pool->last_user[index] == user)
    index = index + 1 < pool->positions.count ? index + 1 : 0;
  pool->last_user[index] = user;
  return pool->positions.items[index];
}

static void deal(Chooser *chooser, Arena *arena, Variant *variant, size_t number) {
  const SheetPlan *plan = chooser->plan;
  Random random = random_seeded(plan->seed, arena_format(arena, "sheet %s", variant->id));
  for (ExerciseType type = 0; type < TYPE_COUNT; type++)
    for (size_t i = 0; i < chooser->pools[type].share; i++) {
      size_t size = plan->fewest_heaps +
                    variant->exercises.count % (plan->most_heaps - plan->fewest_heaps + 1);
      Position position =
          sorted_position(arena, draw(&chooser->pools[type], &random, number, size));
      shuffle(&random, (Stones *)position.heaps, position.count, sizeof(Stones));
      PUSH(arena, variant->exercises,
           (Exercise){type_names[type], trace_explanation(arena, position)});
    }
  shuffle(&random, variant->exercises.items, variant->exercises.count, sizeof(Exercise));
}

bool choose_exercises(Arena *arena, const SheetPlan *plan, Variants variants, Report *report) {
  Chooser chooser = {.arena = arena_new(), .plan = plan};
  fill_pools(&chooser);
  bool possible = settle_mix(&chooser, report);
  for (size_t i = 0; possible && i < variants.count; i++)
    deal(&chooser, arena, &variants.items[i], i + 1);
  arena_free(chooser.arena);
  return possible;
}
