// The mix, and for groups the models, are settled once for all variants. Each variant then draws
// from the pools with its own random sequence.
#include "exercise/choose.h"

#include "exercise/draw.h"
#include "exercise/pose.h"
#include "notation/sum.h"

#include <stdlib.h>

typedef struct {
  Arena *arena;
  const SheetPlan *plan;
  Pool *pools;
  Needs needs;
  Drawn *models;        // of each need
  size_t *fixed_places; // of each need, or NULL
  Former *former;
} Chooser;

// One variant's turn at the pools.
typedef struct {
  Chooser *chooser;
  Arena *arena; // of its exercises
  Random random;
  Wish wish;
} Dealer;

static size_t heaps_for(const SheetPlan *plan, size_t need) {
  return plan->fewest_heaps + need % (plan->most_heaps - plan->fewest_heaps + 1);
}

// Puts the kinds in their turns, and keeps the order within each kind.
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

static bool fits(const SheetPlan *plan, Need need, size_t place) {
  Ask ask = ask_at(plan->asks, place);
  return has_fixed_places(plan) ? need.ask == ask : can_swap(need.ask, ask);
}

static size_t vacancy_for(const Chooser *chooser, Need need, HeapList vacant) {
  size_t found = 0;
  for (size_t i = vacant.count; i--;) {
    if (!fits(chooser->plan, need, vacant.items[i]))
      continue;
    found = i;
    if (chooser->former[vacant.items[i]].type != need.types[0])
      break;
  }
  return found;
}

// For each need, its place on the sheet: where it can, one that had another type in the group
// before. The zero games choose first.
static size_t *places_for(const Chooser *chooser, Random *random) {
  size_t count = chooser->needs.count, *places = NEW(chooser->arena, size_t, count);
  HeapList vacant = {NEW(chooser->arena, size_t, count), count};
  for (size_t i = 0; i < count; i++)
    vacant.items[i] = i;
  shuffle(random, vacant.items, count, sizeof *vacant.items);
  for (ExerciseType type = 0; type < TYPE_COUNT; type++)
    for (size_t need = 0; need < count; need++) {
      if (chooser->needs.items[need].types[0] != type)
        continue;
      size_t *vacancy = &vacant.items[vacancy_for(chooser, chooser->needs.items[need], vacant)];
      places[need] = *vacancy;
      *vacancy = vacant.items[--vacant.count];
    }
  return places;
}

static void forget_former(Chooser *chooser) {
  for (size_t place = 0; place < chooser->plan->count; place++)
    chooser->former[place].type = TYPE_COUNT;
}

// They depend on no variant, so that a student's sheet depends on no other.
static void settle_models(Chooser *chooser) {
  const SheetPlan *plan = chooser->plan;
  Random random = random_seeded(plan->seed, "models");
  bool may_meet_sum = !has_fixed_places(plan) && times_asked(plan, ASK_SUM);
  for (size_t i = 0; i < chooser->needs.count; i++) {
    Need need = chooser->needs.items[i];
    Ask ask = may_meet_sum && can_swap(need.ask, ASK_SUM) ? ASK_SUM : need.ask;
    Wish wish = {plan, ask, SIZE_MAX, .heaps = heaps_for(plan, i)};
    chooser->models[i] = draw_model(wish, chooser->pools, need, &random);
  }
  if (has_fixed_places(plan))
    chooser->fixed_places = places_for(chooser, &random);
}

// A copy that outlasts the pools. The last heap is left out if it is to be found, and is not the
// one that the group before has to find.
static Position dealt_position(Dealer *dealer, Position pooled, const Former *former) {
  const SheetPlan *plan = dealer->chooser->plan;
  if (!plans_heaps(plan))
    return sum_of(dealer->arena, pooled.states, pooled.rule);
  Position position = sorted_position(dealer->arena, pooled);
  Stones *heaps = (Stones *)position.heaps, *last = &heaps[position.count - 1];
  shuffle(&dealer->random, heaps, position.count, sizeof(Stones));
  if (dealer->wish.ask == ASK_FIND) {
    if (former && *last == former->answer) {
      *last = *heaps;
      *heaps = former->answer;
    }
    position.count--;
  }
  return in_game(dealer->arena, plan, position);
}

// `place` is NULL on a lone sheet, which is shuffled afterwards.
static bool deal_need(Dealer *dealer, size_t need, ExerciseType type, const size_t *place,
                      Exercise *exercise) {
  Chooser *chooser = dealer->chooser;
  Wish *wish = &dealer->wish;
  const Former *former =
      place && chooser->former[*place].type != TYPE_COUNT ? &chooser->former[*place] : NULL;
  wish->ask = place ? ask_at(chooser->plan->asks, *place) : chooser->needs.items[need].ask;
  wish->model = chooser->models[need];
  wish->heaps = heaps_for(chooser->plan, need);
  wish->former = former;
  Drawn drawn = draw_for(wish, &chooser->pools[type], &dealer->random);
  if (!drawn.pool)
    return false;
  drawn.pool->findings[drawn.index].last_user = wish->user;
  *exercise = pose(dealer->arena, wish->ask, dealt_position(dealer, position_of(drawn), former));
  exercise->type = wish->ask == ASK_FIND ? NULL : type_names[type];
  if (place)
    chooser->former[*place] = (Former){
        type,
        wish->ask == ASK_FIND ? exercise->missing : answer_hash(wish->ask, position_of(drawn)),
        midway_hash(position_of(drawn))};
  return true;
}

// `turn` says which of each need's types the variant gets.
static bool deal(Dealer *dealer, size_t turn, Variant *variant, Report *report) {
  Chooser *chooser = dealer->chooser;
  const SheetPlan *plan = chooser->plan;
  const size_t *places = chooser->fixed_places;
  if (plan->has_groups && !places)
    places = places_for(chooser, &dealer->random);
  Exercises dealt = {NEW(dealer->arena, Exercise, plan->count), plan->count};
  for (size_t need = 0; need < plan->count; need++) {
    ExerciseType type = chooser->needs.items[need].types[turn % 2];
    const size_t *place = places ? &places[need] : NULL;
    if (!deal_need(dealer, need, type, place, &dealt.items[place ? *place : need]))
      return fail(report, NOWHERE,
                  "these options leave too few positions of the type '%s' for --ask %s; raise "
                  "--max, widen --heaps or lower --count",
                  type_names[type], ask_names[dealer->wish.ask]);
  }
  if (!places) {
    shuffle(&dealer->random, dealt.items, dealt.count, sizeof(Exercise));
    dealt = in_turns(dealer->arena, plan->asks, dealt);
  }
  variant->exercises = dealt;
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
        pool->findings[found - pool->positions.items].last_user = user;
    }
  }
}

static void note_all(Arena *arena, Numbers *neighbours, Variants variants, size_t variant) {
  if (variant >= variants.count)
    return;
  EACH (exercise, variants.items[variant].exercises)
    note_neighbour(arena, neighbours, in_usual_order(arena, whole_position(arena, exercise)));
}

// What the groups on either side have so far.
static Numbers neighbours_of(const Chooser *chooser, Variants variants, size_t variant) {
  Numbers neighbours = {0};
  if (variant) {
    note_all(chooser->arena, &neighbours, variants, variant - 1);
    note_all(chooser->arena, &neighbours, chooser->plan->earlier, variant - 1);
  }
  note_all(chooser->arena, &neighbours, chooser->plan->earlier, variant + 1);
  return as_set(chooser->arena, neighbours);
}

static bool deal_variant(Chooser *chooser, Arena *arena, Variants variants, size_t index,
                         Report *report) {
  const SheetPlan *plan = chooser->plan;
  Variant *variant = &variants.items[index];
  Dealer dealer = {chooser,
                   arena,
                   random_seeded(plan->seed, arena_format(arena, "sheet %s", variant->id)),
                   {plan, .user = plan->distinct ? 1 : index + 1}};
  if (plan->earlier.count)
    set_aside(chooser, plan->earlier.items[index].exercises, dealer.wish.user);
  if (variant->name) { // a student's sheet depends on no other
    forget_former(chooser);
    return deal(&dealer, random_below(&dealer.random, 2), variant, report);
  }
  dealer.wish.neighbours = neighbours_of(chooser, variants, index);
  return deal(&dealer, index, variant, report);
}

static bool refuse_plan(const SheetPlan *plan, Report *report) {
  EACH (game, plan->games)
    if (failed_search(*game) && failed_search(*game)->status > SEARCH_TOO_LARGE)
      return refuse_game(*game, NOWHERE, report);
  return fail(report, NOWHERE,
              "these positions are over the limit of a search; lower --max or --heaps");
}

static bool choose(Chooser *chooser, Arena *arena, Variants variants, Report *report) {
  const SheetPlan *plan = chooser->plan;
  size_t sheets = plan->distinct ? variants.count : 1;
  chooser->pools = fill_pools(chooser->arena, plan, sheets);
  if (!chooser->pools)
    return refuse_plan(plan, report);
  if (!settle_mix(chooser->arena, plan, chooser->pools, sheets, &chooser->needs, report))
    return false;
  forget_former(chooser);
  if (plan->has_groups)
    settle_models(chooser);
  for (size_t i = 0; plan->distinct && i < plan->earlier.count; i++)
    set_aside(chooser, plan->earlier.items[i].exercises, 1);
  for (size_t i = 0; i < variants.count; i++)
    if (!deal_variant(chooser, arena, variants, i, report))
      return false;
  return true;
}

bool choose_exercises(Arena *arena, const SheetPlan *given, Variants variants, Report *report) {
  SheetPlan plan = *given;
  plan.has_groups = variants.count > 1 || variants.items[0].name;
  Arena *scratch = arena_new();
  Chooser chooser = {scratch, &plan, .models = NEW(scratch, Drawn, plan.count),
                     .former = NEW(scratch, Former, plan.count)};
  bool is_chosen = choose(&chooser, arena, variants, report);
  arena_free(scratch);
  return is_chosen;
}
