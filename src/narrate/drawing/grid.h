// Positions of two numbers as the squares of a board. The first number runs to the right, and the
// second upwards.
#pragma once

#include "narrate/drawing/canvas.h"

enum { GRID_SQUARES = 14 }; // the most along a side

typedef struct {
  Stones origin[2], extent[2];
  int left, width; // of the squares
} Grid;

// The scene's chart, or without one all that its piece can reach. The piece's square is the part
// "size". False if it would not be legible.
bool draw_grid(Canvas *canvas, const Scene *scene, Grid *grid);
Stones square_of_move(size_t place); // the spot that the move with that place leads to
// Makes a square a part of what has been drawn, if it is on the grid.
void band_square(Canvas *canvas, const Grid *grid, const char *part, Stones first, Stones second);
// What its axes are, and then the legend of its marks.
Node *grid_caption(const Canvas *canvas, Node *first, Node *second);
