#include "exercise/pose.h"

#include "base/random.h"
#include "engine/engine.h"
#include "engine/tempting.h"
#include "games/games.h"
#include "notation/position.h"
#include "notation/setup.h"

#include <string.h>

Moves winning_moves_in(Arena *arena, const Setup *setup) {
  if (!setup->games)
    return winning_moves(arena, setup->position);
  Arena *scratch = arena_new(); // for the lists of all moves
  HeapMoves found = sum_winning_moves(scratch, setup);
  Moves moves = {0};
  EACH (move, found)
    PUSH(arena, moves, as_move(*move));
  arena_free(scratch);
  return moves;
}

// Those that take most come first. Of a heap of Nim two are enough, since at most one move wins.
static Moves greedy_moves(Arena *arena, const Setup *setup, size_t heap) {
  Stones from = setup->position.heaps[heap];
  Moves moves = {0};
  if (!setup->games) {
    for (Stones to = 0; to < from && to < 2; to++)
      PUSH(arena, moves, (Move){heap, from, to});
    return moves;
  }
  HeapMoves all = moves_from(arena, setup->games[heap], heap, from);
  while (all.count)
    PUSH(arena, moves, as_move(all.items[--all.count]));
  return moves;
}

// The largest losing take from the largest heap that has one; from an empty heap if none has.
static Move plain_mistake(const Setup *setup) {
  Arena *scratch = arena_new();
  Moves winning = winning_moves_in(scratch, setup);
  Move found = {0};
  for (size_t heap = 0; heap < setup->position.count; heap++) {
    Moves moves = greedy_moves(scratch, setup, heap);
    EACH (move, moves)
      if (move->from > found.from && !has_move(winning, *move))
        found = *move;
  }
  arena_free(scratch);
  return found;
}

const char *obstacle_to(Ask ask, const Setup *setup) {
  if (ask == ASK_MISTAKE && !plain_mistake(setup).from)
    return "no move loses, so there is no mistake to ask about";
  if (ask == ASK_FIND && setup->games)
    return "--ask find is for Nim, where only one heap fits";
  if (ask == ASK_SUM && setup->games && setup->position.count == 1)
    return "--ask sum needs at least two heaps of this game";
  return NULL;
}

// In another game, students play as they would in Nim, or by the other rule.
static Moves tempting_game_moves(Arena *arena, const Setup *setup) {
  Setup other = {under_other_rule(setup->position), setup->games};
  bool has_other = is_one_heap(setup) &&
                   is_solvable(setup->games[0], other.position.rule, other.position.heaps[0]);
  Moves habits =
      has_other ? winning_moves_in(arena, &other) : winning_moves(arena, setup->position);
  Moves winning = winning_moves_in(arena, setup), tempting = {0};
  EACH (move, habits)
    if (is_legal(setup, as_heap_move(*move)) && !has_move(winning, *move))
      PUSH(arena, tempting, *move);
  return tempting;
}

// It depends on the position alone, because a lecturer's own has no seed.
static Move mistaken_move(Arena *arena, const Setup *setup) {
  Moves tempting =
      setup->games ? tempting_game_moves(arena, setup) : tempting_moves(arena, setup->position);
  Random random = random_seeded(position_text(arena, setup->position), "mistake");
  return tempting.count ? tempting.items[random_below(&random, tempting.count)]
                        : plain_mistake(setup);
}

static void pose_mistake(Arena *arena, const Setup *setup, Exercise *exercise) {
  Move move = mistaken_move(arena, setup);
  Setup after = {after_move(arena, setup->position, move), setup->games};
  exercise->mistake = (Mistake){move, after.position, winning_moves_in(arena, &after)};
  if (setup->games) {
    GameClaim *claim = NEW(arena, GameClaim, 1);
    *claim = (GameClaim){CLAIM_MOVE, *setup, after};
    exercise->game = trace_game_claim(arena, claim);
  } else {
    Claim *claim = NEW(arena, Claim, 1);
    *claim = (Claim){CLAIM_MOVE, setup->position, after.position};
    exercise->trace = trace_claim(arena, claim);
  }
}

static Stones missing_heap(Position position) {
  bool only_ones = position.rule == RULE_MISERE && !census_of(position).large;
  return nim_sum(position) ^ only_ones;
}

Exercise pose(Arena *arena, Ask ask, const Setup *setup) {
  Exercise exercise = {ask, .winning_moves = winning_moves_in(arena, setup)};
  if (ask == ASK_MISTAKE)
    pose_mistake(arena, setup, &exercise);
  else if (setup->games)
    exercise.game = trace_setup(arena, setup);
  else
    exercise.trace = trace_explanation(arena, setup->position);
  if (setup->games)
    exercise.trace = trace_new(arena, setup->position);
  if (ask == ASK_FIND)
    exercise.missing = missing_heap(setup->position);
  return exercise;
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

const char *game_text(Arena *arena, const Exercise *exercise) {
  if (!exercise->game)
    return "nim";
  const Setup *setup = &exercise->game->setup;
  return sole_game(setup) ? sole_game(setup)->name : setup_text(arena, setup);
}
