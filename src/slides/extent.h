// Estimates of the room that content takes on a frame, in lines and columns of its usual text.
#pragma once

#include "doc/node.h"

enum { FRAME_COLUMNS = 76, FRAME_LINES = 12, WHOLE_WIDTH = 100 };

// Of a block, with the space below it and with its footnotes. Inline content takes part of a line.
double lines_of(Arena *arena, const Node *node, double columns);

// The columns to measure a table's rows by: if the table is too wide, its short rows wrap too.
double row_columns(Arena *arena, const Node *table, double columns);

// How a frame is shared between an exhibit and the text.
typedef struct {
  int exhibit_width;     // in per cent
  double columns, lines; // that are left for the text
} Layout;

// Whether a figure can be shown with its text large enough to read from the back of a room.
bool is_legible(const Node *figure);
// `exhibit` may be NULL.
Layout layout_for(Arena *arena, const Node *exhibit);
