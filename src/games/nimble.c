// Nimble. The numbers are the squares of the coins.
#include "games/game.h"

static void slide_coins(State coins, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, coins);
  for (size_t coin = 0; coin < coins.count; coin++) {
    while (after[coin]--)
      offer_board(visitor, after, (Hop){coins.numbers[coin], after[coin], 1, coin});
    after[coin] = coins.numbers[coin];
  }
}

static Position squares_of(Arena *arena, State coins) {
  return (Position){coins.numbers, coins.count};
}

static bool slide_coin(Arena *arena, State coins, Move change, Move *move) {
  Stones *after = copy_numbers(arena, coins);
  after[change.heap] = change.to;
  *move = board_move(arena, coins, after, (Hop){change.from, change.to, 1, change.heap});
  return change.to < change.from;
}

const Game nimble = {"nimble",
                     "boards.nimble",
                     slide_coins,
                     NOTATION_NUMBERS,
                     .is_unordered = true,
                     .usual = {3, 4, 12},
                     .as_heaps = squares_of,
                     slide_coin};
