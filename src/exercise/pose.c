#include "exercise/pose.h"

#include "base/random.h"
#include "engine/engine.h"
#include "notation/position.h"

#include <string.h>

// The largest losing take from the largest heap that has one, or NULL.
static const Move *plain_mistake(Arena *arena, Position position) {
  Moves winning = winning_moves(arena, position);
  const Move *found = NULL;
  for (size_t heap = 0; heap < state_count(position); heap++) {
    Moves moves = last_moves(arena, position, heap, winning.count + 1);
    EACH (move, moves)
      if ((!found || move->from > found->from) && !has_move(winning, *move))
        found = move;
  }
  return found;
}

static Stones largest_heap(Position position) {
  return position.heaps[census_of(position).largest];
}

static const char *obstacle_to_values(Position position) {
  enum { LONGEST_TABLE = 59 };
  const Game *game = sole_game(position);
  if (is_plain_nim(position) || !game || !stands_apart(game) || game->network)
    return "--ask values needs one game on heaps other than Nim, such as take=1,3,4";
  if (largest_heap(position) > LONGEST_TABLE || !largest_heap(position))
    return "a table for --ask values ends at a size from 1 to 59";
  Arena *scratch = arena_new();
  bool fits = trace_values(scratch, game, position.rule, largest_heap(position));
  arena_free(scratch);
  return fits ? NULL : "the table for --ask values is over the limit of a search; make it shorter";
}

const char *obstacle_to(Ask ask, Position position) {
  if (ask == ASK_VALUES)
    return obstacle_to_values(position);
  if (ask == ASK_FIND && !is_plain_nim(position))
    return "--ask find is for Nim, where only one heap fits";
  if (ask == ASK_MISTAKE && !can_play(position))
    return "what can follow a mistake here is over the limit of a search";
  if (ask == ASK_SUM && position.states.count == 1)
    return has_board(position) ? "--ask sum needs a sum; a board is a single game"
                               : "--ask sum needs at least two heaps of this game";
  if (ask == ASK_SUM && method_of(position) == METHOD_SEARCH)
    return "--ask sum needs normal play, where Grundy values hold";
  Arena *scratch = arena_new();
  bool lacks_mistake = ask == ASK_MISTAKE && !plain_mistake(scratch, position);
  arena_free(scratch);
  return lacks_mistake ? "no move loses, so there is no mistake to ask about" : NULL;
}

// It depends on the position alone, because a lecturer's own has no seed.
static Move mistaken_move(Arena *arena, Position position) {
  Moves tempting = tempting_moves(arena, position);
  Random random = random_seeded(position_text(arena, position), "mistake");
  return tempting.count ? tempting.items[random_below(&random, tempting.count)]
                        : *plain_mistake(arena, position);
}

static Stones missing_heap(Position position) {
  bool only_ones = position.rule == RULE_MISERE && !census_of(position).large;
  return nim_sum(position) ^ only_ones;
}

Exercise pose(Arena *arena, Ask ask, Position position) {
  if (ask == ASK_VALUES)
    return (Exercise){
        ask, trace_values(arena, sole_game(position), position.rule, largest_heap(position))};
  if (ask != ASK_MISTAKE)
    return (Exercise){ask, trace_explanation(arena, position),
                      .missing = ask == ASK_FIND ? missing_heap(position) : 0};
  const Trace *trace = trace_move(arena, position, mistaken_move(arena, position));
  return (Exercise){ask, trace, first_step(trace, STEP_REFUTATION)->refutation};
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

Position in_usual_order(Arena *arena, Position position) {
  return sole_game(position) && !has_board(position) ? sorted_position(arena, position) : position;
}

const char *game_text(Arena *arena, Position position) {
  if (sole_game(position))
    return sole_game(position)->name;
  Buffer names = {.arena = arena};
  EACH (state, position.states)
    put_format(&names, "%s+", state->game->name);
  return names.data;
}
