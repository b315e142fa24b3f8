// Staircase Nim. The numbers are the coins on each step, lowest first.
#include "games/game.h"

#include <string.h>

static void move_coins(State stairs, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, stairs);
  for (size_t step = 0; step < stairs.count; step++) {
    for (Stones coins = 1; coins <= stairs.numbers[step]; coins++) {
      after[step]--;
      if (step)
        after[step - 1]++;
      offer_board(visitor, after, (Hop){step + 1, step, step / 2, coins});
    }
    memcpy(after, stairs.numbers, stairs.count * sizeof *after);
  }
}

static Position odd_steps(Arena *arena, State stairs) {
  size_t count = (stairs.count + 1) / 2;
  Stones *heaps = NEW(arena, Stones, count);
  for (size_t heap = 0; heap < count; heap++)
    heaps[heap] = stairs.numbers[2 * heap];
  return (Position){heaps, count};
}

// A heap shrinks by a move from its own step, and grows by one from the step above.
static bool move_downstairs(Arena *arena, State stairs, Move change, Move *move) {
  bool grows = change.to > change.from;
  size_t step = 2 * change.heap + grows;
  Stones coins = grows ? change.to - change.from : change.from - change.to;
  if (step == stairs.count || coins > stairs.numbers[step])
    return false;
  Stones *after = copy_numbers(arena, stairs);
  after[step] -= coins;
  if (step)
    after[step - 1] += coins;
  *move = board_move(arena, stairs, after, (Hop){step + 1, step, change.heap, coins});
  return true;
}

static Breach wrong_way_down(Arena *arena, State stairs, Move attempt) {
  State after = left_by(attempt);
  if (after.count != stairs.count)
    return broken(arena, "breach.staircase_steps", stairs.count, 0);
  size_t step = stairs.count; // the highest that changes
  while (step > 1 && after.numbers[step - 1] == stairs.numbers[step - 1])
    step--;
  bool gains = after.numbers[step - 1] > stairs.numbers[step - 1];
  return broken(arena, gains ? "breach.staircase_gains" : "breach.staircase_lands", step, step - 1);
}

const Game staircase_rules = {"staircase",    "2 1 3 1", NOTATION_NUMBERS,      move_coins,
                              wrong_way_down, {4, 5, 7}, .as_heaps = odd_steps, move_downstairs};
