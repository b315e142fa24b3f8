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

int width_of_size(Canvas *canvas, const Row *row);
void draw_size(Canvas *canvas, const Row *row, int right, int y); // which names the row
// The rows one under another, each the part "row-N". `caption` may be NULL.
Node *rows_figure(Narrator *n, const Row *rows, size_t count, Node *description, Node *caption);

// A heap of Nim with `move`, which may be NULL or in another heap; but with no drawing yet.
Row heap_row(Narrator *n, Position position, size_t heap, const Move *move);
// For a screen reader: the move, if any, and then the state.
Node *move_described(Narrator *n, Node *state, const Move *move);
// Heaps as plain rows of stones, with those of `move` (or NULL) crossed out.
Node *heaps_figure(Narrator *n, Position position, const Move *move);

// Makes a figure of a position the exhibit. It stands on paper too, unless it would add nothing
// there: its rows are too long to count, or with no move it has just been drawn.
Node *offer_position(Narrator *n, Node *figure, Position position, bool has_move);
void note_drawn(Narrator *n, Position position);
// A sentence that says what the title and the figure do. It stands only where the figure cannot.
void tell_beside_figure(Narrator *n, Node *sentence);

// An exhibit for what cannot be drawn.
Node *large_type(Narrator *n, Node *text);

// These make the position, with any move, the slide's exhibit, and return it. The first shows it on
// slides alone; the second also on paper, if it can be drawn, and a move only if there is room.
Node *stage_position(Narrator *n, Position position, const Move *move);
Node *draw_position(Narrator *n, Position position, const Move *move);
