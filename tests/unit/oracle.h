// What the unit tests share: cmocka, an arena, and a game-tree search that knows no XOR.
#pragma once

#include "games/position.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

extern Arena *arena;
int open_arena(void **state);
int close_arena(void **state);
#define TEST(name) cmocka_unit_test_setup_teardown(name, open_arena, close_arena)

#define HEAPS(rule, ...)                                                                           \
  ((Position){(const Stones[]){__VA_ARGS__}, COUNT_OF(((const Stones[]){__VA_ARGS__})), rule})

// For up to five heaps of up to 15 stones.
Player searched_winner(Position position);
void assert_all_winning_moves(Position position, Moves moves);

// Calls `check` on every position of up to four heaps of up to seven stones, under both rules.
void for_small_positions(void (*check)(Position position));
