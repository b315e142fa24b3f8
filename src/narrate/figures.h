// Positions as rows of pieces. A figure stands nowhere yet, and is NULL where it would not be
// legible.
#pragma once

#include "narrate/drawing/canvas.h"

// One state of a position.
typedef struct {
  const Figure *drawing;
  Node *size, *note; // the note may be NULL
  bool has_moved;
} Row;

// A heap's name above its size, around `y` at the left edge. Returns their width.
int draw_row_name(Canvas *canvas, Node *name, const Row *row, int y);
// The rows one under another, each the part "row-N". `caption` may be NULL.
Node *rows_figure(Narrator *n, const char *noun, const Row *rows, size_t count, Node *description,
                  Node *caption);

// A heap of Nim with `move`, which may be NULL or in another heap; but with no drawing yet.
Row heap_row(Narrator *n, Position position, size_t heap, const Move *move);
// For a screen reader: the move, if any, and then the state.
Node *move_described(Narrator *n, Node *state, const Move *move);
// Heaps as plain rows of stones, with those of `move` (or NULL) crossed out.
Node *heaps_figure(Narrator *n, Position position, const Move *move);

// An exhibit for what cannot be drawn.
Node *large_type(Narrator *n, Node *text);

// These make the position, with any move, the slide's exhibit, and return it. The first shows it on
// slides alone; the second also on paper, if it can be drawn, and a move only if there is room.
Node *stage_position(Narrator *n, Position position, const Move *move);
Node *draw_position(Narrator *n, Position position, const Move *move);
