#include "exercise/mix.h"

#include "base/random.h"

#include <stdlib.h>

// Groups are easily given different positions from a type that has this many for each need.
enum { PLENTY = 3 };

// What a type can give, from the most welcome to the least.
typedef enum { SUPPLY_PLENTIFUL, SUPPLY_WORTHY, SUPPLY_ANY, NUMBER_OF_SUPPLIES } Supply;

typedef struct {
  const SheetPlan *plan;
  Pool *pools;
  ExerciseType order[TYPE_COUNT]; // breaks ties
  size_t shares[TYPE_COUNT];      // the exercises that each type has so far
  size_t supplies[TYPE_COUNT][NUMBER_OF_SUPPLIES];
  size_t finds;
} Mixer;

bool has_fixed_places(const SheetPlan *plan) {
  return plan->has_groups && (plan->is_paper || plan->count == 1);
}

// As many as a sheet could need.
static void count_supplies(Mixer *mixer, Ask ask) {
  const SheetPlan *plan = mixer->plan;
  size_t plenty = plan->has_groups ? PLENTY : 1;
  for (ExerciseType type = 0; type < TYPE_COUNT; type++) {
    Pool *pool = &mixer->pools[type];
    size_t any = 0, worthy = 0;
    for (size_t i = 0; i < pool->positions.count && worthy < plenty * plan->count; i++) {
      if (!can_be_asked(pool, i, ask))
        continue;
      any++;
      worthy += !avoids_trivial(plan) || !is_too_easy(pool, i, ask);
    }
    mixer->supplies[type][SUPPLY_PLENTIFUL] = worthy / plenty;
    mixer->supplies[type][SUPPLY_WORTHY] = worthy;
    mixer->supplies[type][SUPPLY_ANY] = any;
  }
}

// A lost position must be able to change places, or all groups would answer "the second player".
// So at least half of the places that could take it have none.
static bool has_enough_zeros(const Mixer *mixer) {
  const SheetPlan *plan = mixer->plan;
  size_t places = plan->count - mixer->finds - times_asked(plan, ASK_MISTAKE);
  return !plan->has_mix && (plan->has_groups || plan->is_for_own_task) &&
         2 * (mixer->shares[TYPE_ZERO] + 1) > places;
}

// The type furthest below its proportion, or TYPE_COUNT. The default mix is even, and passes over a
// type that has run out.
static ExerciseType neediest_type(const Mixer *mixer, Supply supply, bool spares_zero) {
  const size_t *shares = mixer->shares;
  ExerciseType best = TYPE_COUNT;
  size_t best_weight = 0;
  for (const ExerciseType *type = mixer->order; type < mixer->order + TYPE_COUNT; type++) {
    if (spares_zero && *type == TYPE_ZERO)
      continue;
    size_t taken = shares[*type] + (*type == TYPE_ZERO ? mixer->finds : 0);
    size_t weight =
        mixer->plan->has_mix ? mixer->plan->mix[*type] : taken < mixer->supplies[*type][supply];
    if (weight &&
        (!best_weight || (2 * shares[*type] + 1) * best_weight < (2 * shares[best] + 1) * weight)) {
      best = *type;
      best_weight = weight;
    }
  }
  return best;
}

// A lost position tempts to no particular mistake.
static ExerciseType next_type(const Mixer *mixer, Ask ask) {
  for (Supply supply = 0; supply < NUMBER_OF_SUPPLIES; supply++) {
    ExerciseType type = neediest_type(mixer, supply, ask == ASK_MISTAKE || has_enough_zeros(mixer));
    if (type != TYPE_COUNT)
      return type;
  }
  return neediest_type(mixer, SUPPLY_ANY, ask == ASK_MISTAKE);
}

// For every second group, where one type would not be what was asked for, or would give all groups
// one answer.
static ExerciseType second_type(const Mixer *mixer, Ask ask, ExerciseType first) {
  static const ExerciseType of_other_counts[] = {TYPE_SEVERAL, TYPE_SINGLE, TYPE_ZERO};
  const SheetPlan *plan = mixer->plan;
  if (!has_fixed_places(plan))
    return first;
  if (plan->has_mix) {
    ExerciseType second = plan->count == 1 ? next_type(mixer, ask) : first;
    return mixer->supplies[second][SUPPLY_ANY] ? second : first;
  }
  for (size_t i = 0; ask == ASK_COUNT && i < COUNT_OF(of_other_counts); i++)
    if (of_other_counts[i] != first && mixer->supplies[of_other_counts[i]][SUPPLY_WORTHY])
      return of_other_counts[i];
  return first;
}

// Each lost position trades its place with a won one.
static void pair_zeros(Needs needs) {
  Need *partner = needs.items, *end = needs.items + needs.count;
  EACH (zero, needs) {
    if (zero->ask == ASK_FIND || zero->types[0] != TYPE_ZERO)
      continue;
    while (partner < end && (partner->types[0] == TYPE_ZERO || !can_swap(partner->ask, zero->ask)))
      partner++;
    if (partner == end)
      return;
    zero->types[1] = partner->types[0];
    partner++->types[1] = TYPE_ZERO;
  }
}

// Mistakes are drawn first, since not every position has one.
static int by_turn_to_draw(const void *a, const void *b) {
  const Need *first = a, *second = b;
  return first->ask != second->ask ? (int)second->ask - (int)first->ask
                                   : (int)first->types[0] - (int)second->types[0];
}

static bool has_enough(const Mixer *mixer, size_t sheets, Report *report) {
  for (ExerciseType type = 0; type < TYPE_COUNT; type++) {
    size_t needed = mixer->shares[type] * sheets, given = mixer->pools[type].positions.count;
    if (needed > given)
      return fail(report, NOWHERE, "%s %zu of the type '%s', but these options give %zu; %s",
                  sheets > 1 ? "--distinct variants need" : "the mix needs", needed,
                  type_names[type], given,
                  type == TYPE_ENDGAME && mixer->plan->rule != RULE_MISERE
                      ? "add --misere or change --mix"
                      : "raise --max, widen --heaps or change --mix");
  }
  return true;
}

static bool refuse_mix(const Mixer *mixer, size_t given, Report *report) {
  if (mixer->plan->has_mix)
    return fail(report, NOWHERE, "--ask mistake needs a type other than 'zero' in --mix");
  return fail(report, NOWHERE,
              "these options allow only %zu different position%s, and a sheet needs %zu; "
              "raise --max, widen --heaps or lower --count",
              given, given == 1 ? "" : "s", mixer->plan->count - mixer->finds);
}

// A heap to find always completes a lost position, so it is outside the mix.
bool settle_mix(Arena *arena, const SheetPlan *plan, Pool *pools, size_t sheets, Needs *needs,
                Report *report) {
  static const Ask mixed[] = {ASK_MISTAKE, ASK_SUM, ASK_MOVES, ASK_COUNT};
  Mixer mixer = {plan,
                 pools,
                 {TYPE_ZERO, TYPE_SINGLE, TYPE_SEVERAL, TYPE_TRAP, TYPE_ENDGAME},
                 .finds = times_asked(plan, ASK_FIND)};
  Random random = random_seeded(plan->seed, "mix");
  shuffle(&random, mixer.order, TYPE_COUNT, sizeof *mixer.order);
  for (const Ask *ask = mixed; ask < mixed + COUNT_OF(mixed); ask++) {
    size_t left = times_asked(plan, *ask);
    if (left)
      count_supplies(&mixer, *ask);
    for (; left; left--) {
      ExerciseType type = next_type(&mixer, *ask);
      if (type == TYPE_COUNT)
        return refuse_mix(&mixer, needs->count, report);
      mixer.shares[type]++;
      PUSH(arena, *needs, (Need){*ask, {type, second_type(&mixer, *ask, type)}});
    }
  }
  mixer.shares[TYPE_ZERO] += mixer.finds;
  for (size_t i = 0; i < mixer.finds; i++)
    PUSH(arena, *needs, (Need){ASK_FIND, {TYPE_ZERO, TYPE_ZERO}});
  SORT(*needs, by_turn_to_draw);
  if (has_fixed_places(plan))
    pair_zeros(*needs);
  return has_enough(&mixer, sheets, report);
}
