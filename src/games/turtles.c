// Turning turtles. The numbers are a row of coins.
#include "games/game.h"

static void turn_any_head(State row, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, row);
  for (size_t head = 0, heads = 0; head < row.count; head++) {
    if (!row.numbers[head])
      continue;
    after[head] = 0;
    for (size_t other = head; other--;) {
      after[other] ^= 1;
      offer_board(visitor, after, (Hop){head + 1, other + 1, 1, heads});
      after[other] ^= 1;
    }
    offer_board(visitor, after, (Hop){head + 1, 0, 1, heads++});
    after[head] = 1;
  }
}

static Position places_of_heads(Arena *arena, State row) {
  Numbers places = {0};
  for (size_t place = 0; place < row.count; place++)
    if (row.numbers[place])
      PUSH(arena, places, place + 1);
  return (Position){places.items, places.count};
}

// If the second coin shows H, it goes too: it would be one of two equal heaps.
static bool turn_coins(Arena *arena, State row, Move change, Move *move) {
  if (change.to > change.from)
    return false;
  Stones *after = copy_numbers(arena, row);
  after[change.from - 1] = 0;
  if (change.to)
    after[change.to - 1] ^= 1;
  *move = board_move(arena, row, after, (Hop){change.from, change.to, 1, change.heap});
  return true;
}

const Game turtles = {"turtles",      "boards.turtles",   turn_any_head,
                      NOTATION_COINS, .usual = {7, 9, 1}, .as_heaps = places_of_heads,
                      turn_coins};
