// The pictures of a general game: one number as a strip, two as a grid, a graph as itself.
#pragma once

#include "narrate/canvas.h"

typedef struct {
  Position pieces;    // the states that stand on it, of one game; several only on a graph
  Moves marked;       // of those
  const Chart *chart; // or NULL for no labels
  const Cell *last; // the last that is labelled, counting from the end of the game; or NULL for all
} Scene;

// Each returns false if it would not be legible. A spot is the place of a move of the first piece.
bool draw_options(Canvas *canvas, const Scene *scene); // of one token, whose labels it looks up
bool draw_grid(Canvas *canvas, const Scene *scene);
bool draw_network(Canvas *canvas, const Game *game, const Scene *scene);

Node *label_in(Narrator *n, const Chart *chart, Stones label);
// Of what a move leaves of a state.
Stones label_after_move(Arena *arena, const Chart *chart, State state, Move move);
