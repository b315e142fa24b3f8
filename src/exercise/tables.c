#include "exercise/tables.h"

#include "base/random.h"
#include "engine/engine.h"
#include "exercise/choose.h"
#include "exercise/pose.h"
#include "notation/game_name.h"

#include <string.h>

enum { LARGEST_TAKE = 8, SHORT_TABLE = 11, USUAL_TABLE = 19, LONG_TABLE = 29 };
enum { SHORTEST_PERIOD = 3, WORTHY_PERIOD = 5 };

typedef LIST(const Game *) Games;

static Position heap_of(Arena *arena, const Game *game, Stones size, Rule rule) {
  return sum_of(arena, (States){&(State){game, &size, 1}, 1}, rule);
}

static const Pattern *period_within(Arena *arena, const Game *game, Rule rule, Stones last) {
  const Trace *trace = trace_values(arena, game, rule, last);
  return trace ? asked_period(trace) : NULL;
}

// One of few lengths, so that it does not give the period away.
static Stones usual_end(Arena *arena, const Game *game, Rule rule) {
  static const Stones ends[] = {SHORT_TABLE, USUAL_TABLE, LONG_TABLE};
  for (size_t i = 0; i < COUNT_OF(ends) && only_takes(game); i++)
    if (period_within(arena, game, rule, ends[i]))
      return ends[i];
  return SHORT_TABLE;
}

// Those with three takes whose period shows in a table of the usual length, and is worth finding.
static Games subtraction_games(Arena *arena, Rule rule, Report *report) {
  Games games = {0};
  Shelf shelf = {arena};
  for (int a = 1; a <= 2; a++)
    for (int b = a + 1; b < LARGEST_TAKE; b++)
      for (int c = b + 1; c <= LARGEST_TAKE; c++) {
        Span name = span_of(NULL, arena_format(arena, "take=%d,%d,%d", a, b, c));
        const Game *game;
        read_game_name(&shelf, &name, &game, report);
        const Pattern *period = period_within(arena, game, rule, USUAL_TABLE);
        if (period && period->period >= SHORTEST_PERIOD && !full_range(game))
          PUSH(arena, games, game);
      }
  return games;
}

static bool have_same_table(Arena *arena, const Game *a, const Game *b, Rule rule) {
  return compare_positions(&trace_values(arena, a, rule, USUAL_TABLE)->values,
                           &trace_values(arena, b, rule, USUAL_TABLE)->values) == 0;
}

// Those with a short period, or with the table of an earlier one, serve only if `needed` are more
// than the others.
static Games worthy_games(Arena *arena, Games games, Rule rule, size_t needed) {
  Games worthy = {0}, others = {0};
  Arena *scratch = arena_new();
  EACH (game, games) {
    bool is_worthy = period_within(scratch, *game, rule, USUAL_TABLE)->period >= WORTHY_PERIOD;
    EACH (earlier, worthy)
      is_worthy = is_worthy && !have_same_table(scratch, *game, *earlier, rule);
    if (is_worthy)
      PUSH(arena, worthy, *game);
    else
      PUSH(arena, others, *game);
  }
  arena_free(scratch);
  for (size_t i = 0; worthy.count < needed && i < others.count; i++)
    PUSH(arena, worthy, others.items[i]);
  return worthy;
}

static bool has_table_of(Exercises exercises, const Game *game) {
  EACH (exercise, exercises)
    if (exercise->ask == ASK_VALUES && same(sole_game(exercise->trace->position)->name, game->name))
      return true;
  return false;
}

// Groups go through the games in turn. A student's start depends on the id alone.
static const Game *next_game(const SheetPlan *plan, Games games, size_t *place, size_t variant,
                             const Variant *own) {
  assert(games.count);
  if (own->name && !plan->distinct) {
    Random random = random_seeded(plan->seed, own->id);
    *place = random_below(&random, games.count);
  }
  for (size_t tries = 0; tries < games.count; tries++) {
    const Game *game = games.items[(*place)++ % games.count];
    if (!has_table_of(own->exercises, game) &&
        !(plan->earlier.count && has_table_of(plan->earlier.items[variant].exercises, game)))
      return game;
  }
  return games.items[*place % games.count];
}

// The plan for the other exercises. A game that is named gets one table.
static SheetPlan without_tables(Arena *arena, const SheetPlan *plan, size_t *tables) {
  SheetPlan rest = *plan;
  rest.asks = (Asks){0};
  EACH (ask, plan->asks)
    if (*ask != ASK_VALUES)
      PUSH(arena, rest.asks, *ask);
  for (size_t i = 0; i < plan->count; i++)
    *tables +=
        ask_at(plan->asks, i) == ASK_VALUES && (!plan->games.count || *tables < plan->games.count);
  rest.count -= *tables;
  return rest;
}

bool choose_with_tables(Arena *arena, const SheetPlan *plan, Variants variants, Report *report) {
  size_t tables = 0;
  SheetPlan rest = without_tables(arena, plan, &tables);
  if (!tables)
    return choose_exercises(arena, plan, variants, report);
  Games games = plan->games.count ? (Games){plan->games.items, plan->games.count}
                                  : subtraction_games(arena, plan->rule, report);
  if ((rest.count && !rest.asks.count) || tables > games.count)
    return fail(report, NOWHERE,
                "--ask values gives one table for each game, and there %s %zu; lower --count",
                games.count == 1 ? "is" : "are", games.count);
  if (plan->distinct && !plan->games.count && tables * variants.count > games.count)
    return fail(report, NOWHERE, "--distinct variants need %zu tables of values, and there are %zu",
                tables * variants.count, games.count);
  if (rest.count && !choose_exercises(arena, &rest, variants, report))
    return false;
  Random random = random_seeded(plan->seed, "tables");
  if (!plan->games.count) {
    shuffle(&random, games.items, games.count, sizeof(const Game *));
    games = worthy_games(arena, games, plan->rule, tables * (plan->distinct ? variants.count : 1));
  }
  size_t place = 0;
  EACH (variant, variants) {
    Exercises others = variant->exercises;
    variant->exercises = (Exercises){0};
    for (size_t i = 0, made = 0; i < plan->count; i++) {
      if (ask_at(plan->asks, i) != ASK_VALUES || made == tables) {
        PUSH(arena, variant->exercises, others.items[i - made]);
        continue;
      }
      const Game *game = plan->games.count ? games.items[made]
                                           : next_game(plan, games, &place,
                                                       (size_t)(variant - variants.items), variant);
      Stones last = plan->has_max && !rest.count ? plan->max
                    : plan->games.count          ? usual_end(arena, game, plan->rule)
                                                 : USUAL_TABLE;
      Position heap = heap_of(arena, game, last, plan->rule);
      if (obstacle_to(ASK_VALUES, heap))
        return fail(report, NOWHERE, "%s", obstacle_to(ASK_VALUES, heap));
      PUSH(arena, variant->exercises, pose(arena, ASK_VALUES, heap));
      made++;
    }
  }
  return true;
}
