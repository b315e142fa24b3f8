// The positions that the options allow are sorted into one pool for each type: all of them where
// they are few, a seeded sample otherwise. The pools' sizes settle the mix once for all variants,
// and each variant then draws from them with its own random sequence.
#include "exercise/choose.h"

#include "base/random.h"
#include "engine/tempting.h"
#include "exercise/pose.h"

#include <stdlib.h>

enum { ENUMERATED_HEAPS = 400000, SAMPLED_HEAPS = 100000, DRAWS_PER_EXERCISE = 16, TRIES = 80 };
enum { GAME_SLOWDOWN = 20 };

const char *const type_names[TYPE_COUNT] = {"zero", "single", "several", "trap", "endgame"};

typedef struct {
  Positions positions; // heaps largest first
  size_t *last_user;   // of each position: the number of the variant that last drew it
  size_t share;        // how many exercises of a sheet come from here
} Pool;

// One exercise of every sheet.
typedef struct {
  Ask ask;
  ExerciseType type;
} Need;

typedef struct {
  Arena *arena;
  const SheetPlan *plan;
  size_t sheets; // that must not share a position
  Pool pools[TYPE_COUNT];
  LIST(Need) needs; // in the order of drawing
} Chooser;

static Setup setup_in(Arena *arena, const SheetPlan *plan, Position position) {
  return plan->game ? setup_of(arena, plan->game, position) : (Setup){position};
}

// A position in which nobody can move is no exercise, and has the type TYPE_COUNT.
static ExerciseType type_of(const SheetPlan *plan, Arena *arena, Position sorted) {
  Setup setup = setup_in(arena, plan, sorted);
  if (plan->game && !moves_from(arena, plan->game, 0, sorted.heaps[0]).count)
    return TYPE_COUNT;
  Moves moves = winning_moves_in(arena, &setup);
  if (!moves.count)
    return TYPE_ZERO;
  if (!plan->game && in_misere_endgame(sorted))
    return TYPE_ENDGAME;
  return moves.items[0].heap != 0 ? TYPE_TRAP : moves.count == 1 ? TYPE_SINGLE : TYPE_SEVERAL;
}

// Judging a position of another game means listing its moves, so fewer are looked at.
static size_t effort(const SheetPlan *plan, size_t for_nim) {
  return plan->game ? for_nim / GAME_SLOWDOWN : for_nim;
}

static void offer(Chooser *chooser, const Stones *heaps, size_t count) {
  Position sorted = sorted_position(chooser->arena, (Position){heaps, count, chooser->plan->rule});
  Arena *scratch = chooser->plan->game ? arena_new() : chooser->arena;
  ExerciseType type = type_of(chooser->plan, scratch, sorted);
  if (chooser->plan->game)
    arena_free(scratch);
  if (type != TYPE_COUNT)
    PUSH(chooser->arena, chooser->pools[type].positions, sorted);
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

static void enumerate(Chooser *chooser, Stones *heaps, size_t count, Stones most) {
  if (count >= chooser->plan->fewest_heaps)
    offer(chooser, heaps, count);
  for (Stones size = 1; count < chooser->plan->most_heaps && size <= most; size++) {
    heaps[count] = size;
    enumerate(chooser, heaps, count + 1, size);
  }
}

// The first heap that makes the position lost, or 0.
static Stones losing_first_heap(const SheetPlan *plan, Position position) {
  if (!plan->game)
    return nim_sum(position) ^ position.heaps[0];
  Arena *scratch = arena_new();
  Setup setup = setup_in(scratch, plan, position);
  Moves moves = winning_moves_in(scratch, &setup);
  Stones size = moves.count && moves.items[0].heap == 0 ? moves.items[0].to : 0;
  arena_free(scratch);
  return size;
}

// Chance alone would hardly ever give a zero game or an endgame, so some draws are made into them.
static void sample(Chooser *chooser, Stones *heaps) {
  const SheetPlan *plan = chooser->plan;
  Random random = random_seeded(plan->seed, "pool");
  size_t draws = effort(plan, SAMPLED_HEAPS) / plan->most_heaps + DRAWS_PER_EXERCISE * plan->count;
  if (draws < DRAWS_PER_EXERCISE * plan->count * chooser->sheets)
    draws = DRAWS_PER_EXERCISE * plan->count * chooser->sheets;
  for (size_t draw = 0; draw < draws; draw++) {
    size_t count =
        plan->fewest_heaps + random_below(&random, plan->most_heaps - plan->fewest_heaps + 1);
    bool endgame = !plan->game && plan->rule == RULE_MISERE && draw % 8 == 1;
    for (size_t i = 0; i < count; i++)
      heaps[i] = endgame && i ? 1 : 1 + random_below(&random, plan->max);
    if (draw % 4 == 0)
      heaps[0] = losing_first_heap(plan, (Position){heaps, count, plan->rule});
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

// The type furthest below its proportion, or TYPE_COUNT. The default mix is even, and passes over a
// type that has run out. A lost position tempts to no particular mistake.
static ExerciseType neediest_type(const Chooser *chooser, const ExerciseType *order, Ask ask,
                                  size_t finds) {
  const Pool *pools = chooser->pools;
  ExerciseType best = TYPE_COUNT;
  size_t best_weight = 0;
  for (const ExerciseType *type = order; type < order + TYPE_COUNT; type++) {
    if (ask == ASK_MISTAKE && *type == TYPE_ZERO)
      continue;
    size_t taken = pools[*type].share + (*type == TYPE_ZERO ? finds : 0);
    size_t weight =
        chooser->plan->has_mix ? chooser->plan->mix[*type] : taken < pools[*type].positions.count;
    if (weight && (!best_weight || (2 * pools[*type].share + 1) * best_weight <
                                       (2 * pools[best].share + 1) * weight)) {
      best = *type;
      best_weight = weight;
    }
  }
  return best;
}

static size_t times_asked(const SheetPlan *plan, Ask ask) {
  size_t times = 0;
  for (size_t i = 0; i < plan->count; i++)
    times += ask_at(plan->asks, i) == ask;
  return times;
}

// Mistakes are drawn first, since not every position has one.
static int by_turn_to_draw(const void *a, const void *b) {
  const Need *first = a, *second = b;
  return first->ask != second->ask ? (int)second->ask - (int)first->ask
                                   : (int)first->type - (int)second->type;
}

// The seed breaks ties. A heap to find always completes a lost position, so it is outside the mix.
static bool settle_mix(Chooser *chooser, Report *report) {
  static const Ask mixed[] = {ASK_MISTAKE, ASK_MOVES, ASK_COUNT, ASK_SUM};
  const SheetPlan *plan = chooser->plan;
  ExerciseType order[] = {TYPE_ZERO, TYPE_SINGLE, TYPE_SEVERAL, TYPE_TRAP, TYPE_ENDGAME};
  Random random = random_seeded(plan->seed, "mix");
  shuffle(&random, order, TYPE_COUNT, sizeof *order);
  size_t finds = times_asked(plan, ASK_FIND);
  for (const Ask *ask = mixed; ask < mixed + COUNT_OF(mixed); ask++)
    for (size_t left = times_asked(plan, *ask); left; left--) {
      ExerciseType type = neediest_type(chooser, order, *ask, finds);
      size_t given = chooser->needs.count;
      if (type == TYPE_COUNT && plan->has_mix)
        return fail(report, NOWHERE, "--ask mistake needs a type other than 'zero' in --mix");
      if (type == TYPE_COUNT)
        return fail(report, NOWHERE,
                    "these options allow only %zu different position%s, and a sheet needs %zu; "
                    "raise --max, widen --heaps or lower --count",
                    given, given == 1 ? "" : "s", plan->count - finds);
      chooser->pools[type].share++;
      PUSH(chooser->arena, chooser->needs, (Need){*ask, type});
    }
  chooser->pools[TYPE_ZERO].share += finds;
  while (finds--)
    PUSH(chooser->arena, chooser->needs, (Need){ASK_FIND, TYPE_ZERO});
  SORT(chooser->needs, by_turn_to_draw);
  return true;
}

static bool has_enough(const Chooser *chooser, Report *report) {
  for (ExerciseType type = 0; type < TYPE_COUNT; type++) {
    const Pool *pool = &chooser->pools[type];
    if (pool->share * chooser->sheets > pool->positions.count)
      return fail(report, NOWHERE, "%s %zu of the type '%s', but these options give %zu; %s",
                  chooser->sheets > 1 ? "--distinct variants need" : "the mix needs",
                  pool->share * chooser->sheets, type_names[type], pool->positions.count,
                  type == TYPE_ENDGAME && chooser->plan->rule != RULE_MISERE
                      ? "add --misere or change --mix"
                      : "raise --max, widen --heaps or change --mix");
  }
  return true;
}

static bool has_equal_heaps(Position sorted) {
  for (size_t i = 1; i < sorted.count; i++)
    if (sorted.heaps[i] == sorted.heaps[i - 1])
      return true;
  return false;
}

// One variant's turn at the pools.
typedef struct {
  Chooser *chooser;
  Random random;
  size_t user; // the variant's number, or 1 for all if they are distinct
} Dealer;

static bool is_free(const Dealer *dealer, Need need, size_t index) {
  const Chooser *chooser = dealer->chooser;
  const Pool *pool = &chooser->pools[need.type];
  Position position = pool->positions.items[index];
  if (pool->last_user[index] == dealer->user)
    return false;
  if (!chooser->plan->game && need.ask == ASK_MISTAKE)
    return tempting_moves(chooser->arena, position).count > 0;
  if (need.ask == ASK_FIND)
    return position.count > 1;
  Setup setup = setup_in(chooser->arena, chooser->plan, position);
  return !obstacle_to(chooser->arena, need.ask, &setup);
}

// To keep the variants equally hard, it prefers the given number of heaps, which is the same in
// each, and before that also no equal heaps, which cancel at a glance. NULL if none is left.
static const Position *draw(Dealer *dealer, Need need, size_t heaps) {
  Pool *pool = &dealer->chooser->pools[need.type];
  size_t index = 0;
  for (int tries = 0; tries < 2 * TRIES; tries++) {
    index = random_below(&dealer->random, pool->positions.count);
    Position position = pool->positions.items[index];
    if (position.count == heaps && (tries >= TRIES || !has_equal_heaps(position)) &&
        is_free(dealer, need, index))
      break;
  }
  for (size_t passed = 0; !is_free(dealer, need, index); passed++) {
    if (passed == pool->positions.count)
      return NULL;
    index = (index + 1) % pool->positions.count;
  }
  pool->last_user[index] = dealer->user;
  return &pool->positions.items[index];
}

// Puts the kinds in their turns, the same on every sheet, and keeps the order within each kind.
static Exercises in_turns(Arena *arena, Asks asks, Exercises drawn) {
  Exercises ordered = {0};
  size_t next[NUMBER_OF_ASKS] = {0};
  while (ordered.count < drawn.count) {
    Ask ask = ask_at(asks, ordered.count);
    while (drawn.items[next[ask]].ask != ask)
      next[ask]++;
    PUSH(arena, ordered, drawn.items[next[ask]++]);
  }
  return ordered;
}

static bool deal(Chooser *chooser, Arena *arena, Variant *variant, size_t user, Report *report) {
  const SheetPlan *plan = chooser->plan;
  Dealer dealer = {chooser, random_seeded(plan->seed, arena_format(arena, "sheet %s", variant->id)),
                   user};
  Exercises drawn = {0};
  EACH (need, chooser->needs) {
    size_t heaps = plan->fewest_heaps + drawn.count % (plan->most_heaps - plan->fewest_heaps + 1);
    const Position *pooled = draw(&dealer, *need, heaps);
    if (!pooled)
      return fail(report, NOWHERE,
                  "these options leave too few positions of the type '%s' for --ask %s; raise "
                  "--max, widen --heaps or lower --count",
                  type_names[need->type], ask_names[need->ask]);
    Position position = sorted_position(arena, *pooled);
    shuffle(&dealer.random, (Stones *)position.heaps, position.count, sizeof(Stones));
    position.count -= need->ask == ASK_FIND;
    Setup setup = setup_in(arena, plan, position);
    Exercise exercise = pose(arena, need->ask, &setup);
    exercise.type = need->ask == ASK_FIND ? NULL : type_names[need->type];
    PUSH(chooser->arena, drawn, exercise);
  }
  shuffle(&dealer.random, drawn.items, drawn.count, sizeof(Exercise));
  variant->exercises = in_turns(arena, plan->asks, drawn);
  return true;
}

static void set_aside(Chooser *chooser, Exercises had, size_t user) {
  const char *game = chooser->plan->game ? chooser->plan->game->name : "nim";
  EACH (exercise, had) {
    if (!same(game_text(chooser->arena, exercise), game))
      continue;
    Position sorted = sorted_position(chooser->arena, whole_position(chooser->arena, exercise));
    for (Pool *pool = chooser->pools; pool < chooser->pools + TYPE_COUNT; pool++) {
      const Position *found = pool->positions.count
                                  ? bsearch(&sorted, pool->positions.items, pool->positions.count,
                                            sizeof sorted, compare_positions)
                                  : NULL;
      if (found)
        pool->last_user[found - pool->positions.items] = user;
    }
  }
}

bool choose_exercises(Arena *arena, const SheetPlan *plan, Variants variants, Report *report) {
  Chooser chooser = {arena_new(), plan, plan->distinct ? variants.count : 1};
  fill_pools(&chooser);
  bool possible = settle_mix(&chooser, report) && has_enough(&chooser, report);
  for (size_t i = 0; plan->distinct && i < plan->earlier.count; i++)
    set_aside(&chooser, plan->earlier.items[i].exercises, 1);
  for (size_t i = 0; possible && i < variants.count; i++) {
    size_t user = plan->distinct ? 1 : i + 1;
    if (plan->earlier.count)
      set_aside(&chooser, plan->earlier.items[i].exercises, user);
    possible = deal(&chooser, arena, &variants.items[i], user, report);
  }
  arena_free(chooser.arena);
  return possible;
}
