// Turning turtles. The numbers are a row of coins.
#include "games/game.h"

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
  *move = board_move(arena, change, (BoardMove){{row.game, after, row.count}, 1, change.heap});
  return true;
}

const Game turtles = {
    "turtles", "boards.turtles", NULL, NOTATION_COINS, .as_heaps = places_of_heads, turn_coins};
