// The pools' sizes settle the mix once for all variants, and each variant then draws from them with
// its own random sequence.
#include "exercise/choose.h"

#include "base/random.h"
#include "engine/engine.h"
#include "exercise/pool.h"
#include "exercise/pose.h"
#include "notation/sum.h"

#include <stdlib.h>

enum { TRIES = 80 };

const char *const type_names[TYPE_COUNT] = {"zero", "single", "several", "trap", "endgame"};

// One exercise of every sheet.
typedef struct {
  Ask ask;
  ExerciseType type;
} Need;

typedef struct {
  Arena *arena;
  const SheetPlan *plan;
  size_t sheets; // that must not share a position
  Pool *pools;
  LIST(Need) needs; // in the order of drawing
  // With several kinds and several sheets, the types change places from sheet to sheet. Otherwise
  // a task would have one answer on all of them, such as "the second player wins".
  bool moves_types;
  ExerciseType *former; // at each place of the group before; TYPE_COUNT for none
} Chooser;

static bool suits(const Chooser *chooser, Ask ask, Position position) {
  if (is_plain_nim(position) && ask == ASK_MISTAKE)
    return tempting_moves(chooser->arena, position).count > 0;
  if (ask == ASK_FIND)
    return position.count > 1;
  return !obstacle_to(ask, position);
}

// As many as a sheet could need.
static void count_suitable(Chooser *chooser, Ask ask) {
  for (ExerciseType type = 0; type < TYPE_COUNT; type++) {
    Pool *pool = &chooser->pools[type];
    pool->suitable = 0;
    for (size_t i = 0; i < pool->positions.count && pool->suitable < chooser->plan->count; i++)
      pool->suitable += suits(chooser, ask, pool->positions.items[i]);
  }
}

static size_t times_asked(const SheetPlan *plan, Ask ask) {
  size_t times = 0;
  for (size_t i = 0; i < plan->count; i++)
    times += ask_at(plan->asks, i) == ask;
  return times;
}

// A zero game can change places only if at least half of those that could take it have none.
static bool has_enough_zeros(const Chooser *chooser) {
  const SheetPlan *plan = chooser->plan;
  return chooser->moves_types && !plan->has_mix &&
         2 * (chooser->pools[TYPE_ZERO].share + 1) >
             plan->count - times_asked(plan, ASK_FIND) - times_asked(plan, ASK_MISTAKE);
}

// The type furthest below its proportion, or TYPE_COUNT. The default mix is even, and passes over a
// type that has run out. A lost position tempts to no particular mistake.
static ExerciseType neediest_type(const Chooser *chooser, const ExerciseType *order,
                                  bool spares_zero, size_t finds) {
  const Pool *pools = chooser->pools;
  ExerciseType best = TYPE_COUNT;
  size_t best_weight = 0;
  for (const ExerciseType *type = order; type < order + TYPE_COUNT; type++) {
    if (spares_zero && *type == TYPE_ZERO)
      continue;
    size_t taken = pools[*type].share + (*type == TYPE_ZERO ? finds : 0);
    size_t weight =
        chooser->plan->has_mix ? chooser->plan->mix[*type] : taken < pools[*type].suitable;
    if (weight && (!best_weight || (2 * pools[*type].share + 1) * best_weight <
                                       (2 * pools[best].share + 1) * weight)) {
      best = *type;
      best_weight = weight;
    }
  }
  return best;
}

// Mistakes are drawn first, since not every position has one.
static int by_turn_to_draw(const void *a, const void *b) {
  const Need *first = a, *second = b;
  return first->ask != second->ask ? (int)second->ask - (int)first->ask
                                   : (int)first->type - (int)second->type;
}

// The seed breaks ties. A heap to find always completes a lost position, so it is outside the mix.
static bool settle_mix(Chooser *chooser, Report *report) {
  static const Ask mixed[] = {ASK_MISTAKE, ASK_SUM, ASK_MOVES, ASK_COUNT};
  const SheetPlan *plan = chooser->plan;
  ExerciseType order[] = {TYPE_ZERO, TYPE_SINGLE, TYPE_SEVERAL, TYPE_TRAP, TYPE_ENDGAME};
  Random random = random_seeded(plan->seed, "mix");
  shuffle(&random, order, TYPE_COUNT, sizeof *order);
  size_t finds = times_asked(plan, ASK_FIND);
  for (const Ask *ask = mixed; ask < mixed + COUNT_OF(mixed); ask++) {
    count_suitable(chooser, *ask);
    for (size_t left = times_asked(plan, *ask); left; left--) {
      ExerciseType type =
          neediest_type(chooser, order, *ask == ASK_MISTAKE || has_enough_zeros(chooser), finds);
      if (type == TYPE_COUNT)
        type = neediest_type(chooser, order, *ask == ASK_MISTAKE, finds);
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
  const Pool *pool = &dealer->chooser->pools[need.type];
  return pool->last_user[index] != dealer->user &&
         suits(dealer->chooser, need.ask, pool->positions.items[index]);
}

// To keep the variants equally hard, it prefers the given number of heaps, which is the same in
// each, and before that also no equal heaps, which cancel at a glance. NULL if none is left.
static const Position *draw(Dealer *dealer, Need need, size_t heaps) {
  Pool *pool = &dealer->chooser->pools[need.type];
  size_t index = 0;
  for (int tries = 0; tries < 2 * TRIES; tries++) {
    index = random_below(&dealer->random, pool->positions.count);
    Position position = pool->positions.items[index];
    bool has_twins = plans_heaps(dealer->chooser->plan) && has_equal_heaps(position);
    if (position.count == heaps && (tries >= TRIES || !has_twins) && is_free(dealer, need, index))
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

static bool can_swap(Ask a, Ask b) {
  return a == b || (a != ASK_FIND && a != ASK_MISTAKE && b != ASK_FIND && b != ASK_MISTAKE);
}

// For each need, its place on the sheet: where it can, one that had another type in the group
// before. The zero games choose first.
static size_t *places_for(Dealer *dealer) {
  Chooser *chooser = dealer->chooser;
  const SheetPlan *plan = chooser->plan;
  size_t *places = NEW(chooser->arena, size_t, plan->count), left = plan->count;
  size_t *vacant = NEW(chooser->arena, size_t, plan->count);
  for (size_t i = 0; i < left; i++)
    vacant[i] = i;
  shuffle(&dealer->random, vacant, left, sizeof *vacant);
  for (ExerciseType type = 0; type < TYPE_COUNT; type++)
    EACH (need, chooser->needs) {
      if (need->type != type)
        continue;
      size_t best = 0;
      for (size_t i = left; i--;) {
        if (!can_swap(need->ask, ask_at(plan->asks, vacant[i])))
          continue;
        best = i;
        if (chooser->former[vacant[i]] != type)
          break;
      }
      places[need - chooser->needs.items] = vacant[best];
      chooser->former[vacant[best]] = type;
      vacant[best] = vacant[--left];
    }
  return places;
}

// A copy that outlasts the pools. The last heap is left out if it is to be found.
static Position dealt_position(Dealer *dealer, Arena *arena, Position pooled, Ask ask) {
  const SheetPlan *plan = dealer->chooser->plan;
  if (!plans_heaps(plan))
    return sum_of(arena, pooled.states, pooled.rule);
  Position position = sorted_position(arena, pooled);
  shuffle(&dealer->random, (Stones *)position.heaps, position.count, sizeof(Stones));
  position.count -= ask == ASK_FIND;
  return in_game(arena, plan, position);
}

static bool deal(Chooser *chooser, Arena *arena, Variant *variant, size_t user, Report *report) {
  const SheetPlan *plan = chooser->plan;
  Dealer dealer = {chooser, random_seeded(plan->seed, arena_format(arena, "sheet %s", variant->id)),
                   user};
  const size_t *places = chooser->moves_types ? places_for(&dealer) : NULL;
  Exercises drawn = {0};
  EACH (planned, chooser->needs) {
    const Need *need =
        &(Need){places ? ask_at(plan->asks, places[drawn.count]) : planned->ask, planned->type};
    size_t heaps = plan->fewest_heaps + drawn.count % (plan->most_heaps - plan->fewest_heaps + 1);
    const Position *pooled = draw(&dealer, *need, heaps);
    if (!pooled)
      return fail(report, NOWHERE,
                  "these options leave too few positions of the type '%s' for --ask %s; raise "
                  "--max, widen --heaps or lower --count",
                  type_names[need->type], ask_names[need->ask]);
    Exercise exercise = pose(arena, need->ask, dealt_position(&dealer, arena, *pooled, need->ask));
    exercise.type = need->ask == ASK_FIND ? NULL : type_names[need->type];
    PUSH(chooser->arena, drawn, exercise);
  }
  if (places) {
    variant->exercises = (Exercises){NEW(arena, Exercise, drawn.count), drawn.count};
    for (size_t i = 0; i < drawn.count; i++)
      variant->exercises.items[places[i]] = drawn.items[i];
    return true;
  }
  shuffle(&dealer.random, drawn.items, drawn.count, sizeof(Exercise));
  variant->exercises = in_turns(arena, plan->asks, drawn);
  return true;
}

static void set_aside(Chooser *chooser, Exercises had, size_t user) {
  Arena *arena = chooser->arena;
  EACH (exercise, had) {
    Position whole = whole_position(arena, exercise), sorted = in_usual_order(arena, whole);
    for (Pool *pool = chooser->pools; pool < chooser->pools + TYPE_COUNT; pool++) {
      const Position *found =
          pool->positions.count &&
                  same(game_text(arena, whole), game_text(arena, *pool->positions.items))
              ? bsearch(&sorted, pool->positions.items, pool->positions.count, sizeof sorted,
                        compare_positions)
              : NULL;
      if (found)
        pool->last_user[found - pool->positions.items] = user;
    }
  }
}

static bool refuse_plan(const SheetPlan *plan, Report *report) {
  EACH (game, plan->games)
    if (failed_search(*game) && failed_search(*game)->status > SEARCH_TOO_LARGE)
      return refuse_game(*game, NOWHERE, report);
  return fail(report, NOWHERE,
              "these positions are over the limit of a search; lower --max or --heaps");
}

bool choose_exercises(Arena *arena, const SheetPlan *plan, Variants variants, Report *report) {
  Chooser chooser = {arena_new(), plan, plan->distinct ? variants.count : 1};
  chooser.moves_types = (variants.count > 1 || variants.items[0].name) &&
                        times_asked(plan, ask_at(plan->asks, 0)) < plan->count;
  chooser.former = NEW(chooser.arena, ExerciseType, plan->count);
  chooser.pools = fill_pools(chooser.arena, plan, chooser.sheets);
  bool possible = chooser.pools ? settle_mix(&chooser, report) && has_enough(&chooser, report)
                                : refuse_plan(plan, report);
  for (size_t i = 0; possible && plan->distinct && i < plan->earlier.count; i++)
    set_aside(&chooser, plan->earlier.items[i].exercises, 1);
  for (size_t i = 0; possible && i < variants.count; i++) {
    size_t user = plan->distinct ? 1 : i + 1;
    if (plan->earlier.count)
      set_aside(&chooser, plan->earlier.items[i].exercises, user);
    if (!i || variants.items[i].name) // a student's sheet depends on no other
      for (size_t place = 0; place < plan->count; place++)
        chooser.former[place] = TYPE_COUNT;
    possible = deal(&chooser, arena, &variants.items[i], user, report);
  }
  arena_free(chooser.arena);
  return possible;
}
