// Games on a board, which are Nim in disguise. A board is a list of numbers: the coins on each
// step, the square of each coin, or 1 for each H and 0 for each T of a row.
#pragma once

#include "engine/position.h"

typedef enum { BOARD_STAIRCASE, BOARD_NIMBLE, BOARD_TURTLES, NUMBER_OF_BOARDS } BoardKind;

typedef struct {
  size_t from, to; // steps, squares or the two coins turned, as the player counts; 0 may be none
  Stones coins;    // how many are moved
  Position after;
  size_t heap; // of Nim, that it changes
} BoardMove;

typedef struct {
  BoardKind kind;
  const char *name;
  Position (*as_heaps)(Arena *arena, Position board);
  // The real move that changes a heap so, which may be upwards. False if there is none.
  bool (*as_move)(Arena *arena, Position board, Move change, BoardMove *move);
} Board;

extern const Board boards[NUMBER_OF_BOARDS];

// "THTTH"
const char *coin_letters(Arena *arena, Position row);
