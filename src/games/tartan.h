// The product of two games of turning coins. Its board is a rectangle: the first game is played
// along a row, and the second down a column. Columns and rows count from 1.
#pragma once

#include "games/coins.h"

typedef struct {
  Stones column, row;
} Coin;

Coin last_coin(State board); // and so its size
size_t index_of_coin(State board, Coin coin);
State board_with_head(Arena *arena, const Game *game, Coin head); // in its last corner
// The columns (0) or the rows (1) in which a move turns coins.
Numbers lines_turned(Arena *arena, State board, Move move, size_t axis);
