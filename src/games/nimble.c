// Nimble. The numbers are the squares of the coins.
#include "games/game.h"

static Position squares_of(Arena *arena, State coins) {
  return (Position){coins.numbers, coins.count};
}

static bool slide_coin(Arena *arena, State coins, Move change, Move *move) {
  Stones *after = copy_numbers(arena, coins);
  after[change.heap] = change.to;
  *move = board_move(arena, change, (BoardMove){{coins.game, after, coins.count}, 1, change.heap});
  return change.to < change.from;
}

const Game nimble = {"nimble",         "boards.nimble",        NULL,
                     NOTATION_NUMBERS, .as_heaps = squares_of, slide_coin};
