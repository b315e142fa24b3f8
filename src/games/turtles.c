// Turning turtles. The numbers are a row of coins.
#include "games/coins.h"

static void turn_any_head(State row, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, row);
  for (size_t head = 0, heads = 0; head < row.count; head++) {
    if (!row.numbers[head])
      continue;
    after[head] = 0;
    for (size_t other = head; other--;) {
      after[other] ^= 1;
      offer_board(visitor, after, (Hop){head + 1, other + 1, heads, 1});
      after[other] ^= 1;
    }
    offer_board(visitor, after, (Hop){head + 1, 0, heads++, 1});
    after[head] = 1;
  }
}

static Stones its_place(const Game *game, Stones place) {
  return place;
}

// If the second coin shows H, it goes too: it would be one of two equal heaps.
static bool turn_coins(Arena *arena, State row, Move change, Move *move) {
  if (change.to > change.from)
    return false;
  Stones *after = copy_numbers(arena, row);
  after[change.from - 1] = 0;
  if (change.to)
    after[change.to - 1] ^= 1;
  *move = board_move(arena, row, after, (Hop){change.from, change.to, change.heap, 1});
  return true;
}

static Breach over_two_coins(Arena *arena, State row, Move attempt) {
  Breach breach = breach_of_row(arena, row, attempt);
  if (breach.key)
    return breach;
  return broken(arena, "breach.many_coins", coins_turned(arena, row, attempt).count, 2);
}

const Game turtles_rules = {"turtles",
                            "THTTH",
                            NOTATION_COINS,
                            turn_any_head,
                            over_two_coins,
                            {7, 9, 1},
                            .as_heaps = values_of_heads,
                            turn_coins,
                            its_place};
