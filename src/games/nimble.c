// Nimble. The numbers are the squares of the coins.
#include "games/game.h"

static void slide_coins(State coins, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, coins);
  for (size_t coin = 0; coin < coins.count; coin++) {
    while (after[coin]--)
      offer_board(visitor, after, (Hop){coins.numbers[coin], after[coin], coin, 1});
    after[coin] = coins.numbers[coin];
  }
}

static Position squares_of(Arena *arena, State coins) {
  return (Position){coins.numbers, coins.count};
}

static bool slide_coin(Arena *arena, State coins, Move change, Move *move) {
  Stones *after = copy_numbers(arena, coins);
  after[change.heap] = change.to;
  *move = board_move(arena, coins, after, (Hop){change.from, change.to, change.heap, 1});
  return change.to < change.from;
}

static Breach wrong_slide(Arena *arena, State coins, Move attempt) {
  if (left_by(attempt).count != coins.count)
    return broken(arena, "breach.nimble_coins", coins.count, 0);
  return (Breach){"breach.nimble"};
}

const Game nimble_rules = {"nimble",    "2 5 5 9",  NOTATION_NUMBERS,     slide_coins,
                           wrong_slide, {3, 4, 12}, .is_unordered = true, .as_heaps = squares_of,
                           slide_coin};
