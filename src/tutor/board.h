// One figure on a page: the states that share it, drawn to be pointed at.
#pragma once

#include "narrate/games/look.h"
#include "tutor/tabletop.h"

typedef struct {
  Narrator *n;
  const Tabletop *table;
  int width; // in the units of a figure
  Position position;
  Seats seats;
  size_t first, count; // of its states
} Board;

// The board that starts at the state `first` of the present position.
Board board_from(Board board, size_t first);
// With the opponent's last move marked, if it was made here. False if it cannot be drawn.
bool draw_board(const Board *board, Canvas *canvas);
// The ways to point at a move there. Those whose spots are not drawn are empty.
Picks picks_on(const Board *board, const Canvas *canvas, Move move);
