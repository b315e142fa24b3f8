// All games. Each NAME here stands for two rows, NAME_rules and NAME_look, and the linker asks for
// both.
#pragma once

#include "games/game.h"

// clang-format off
#define FOR_EACH_GAME(ROW) \
  ROW(nim) /* first, as a game whose `row` nobody has set is Nim */ \
  ROW(subtraction) \
  ROW(squares) \
  ROW(powers) \
  ROW(divisors) \
  ROW(proper_divisors) \
  ROW(at_most_half) \
  ROW(at_least_half) \
  ROW(octal) \
  ROW(kayles) \
  ROW(dawson) \
  ROW(lasker) \
  ROW(grundy) \
  ROW(staircase) \
  ROW(nimble) \
  ROW(turtles) \
  ROW(wythoff) \
  ROW(fibonacci) \
  ROW(chomp) \
  ROW(moore) \
  ROW(mock_turtles) \
  ROW(ruler) \
  ROW(tartan) \
  ROW(hackenbush) \
  ROW(own_moves) \
  ROW(own_coins) \
  ROW(own_edges)
// clang-format on

extern const Game *const games[]; // ends with NULL

// The game whose own theorem is that topic of `theory`, or NULL.
const Game *game_of_topic(const char *topic);
