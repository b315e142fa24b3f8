// Staircase Nim. The numbers are the coins on each step, lowest first.
#include "games/game.h"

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
  *move = board_move(arena, (Move){.from = step + 1, step},
                     (BoardMove){{stairs.game, after, stairs.count}, coins, change.heap});
  return true;
}

const Game staircase = {"staircase",      "boards.staircase",    NULL,
                        NOTATION_NUMBERS, .as_heaps = odd_steps, move_downstairs};
