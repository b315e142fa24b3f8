// Positions side by side, each as a box with its label above its name.
#pragma once

#include "narrate/drawing/canvas.h"

enum { BOXES_IN_ROW = 12 };

typedef struct {
  Node *name;
  const Figure *picture; // shown in place of the name; or NULL
  Node *label;           // NULL while it is not known
  bool is_lost;          // a P-position is solid, as in the tree
  bool has_token, is_overlined;
  const char *part;                                  // or NULL
  enum { NO_ARROW, AN_ARROW, A_MARKED_ARROW } arrow; // to it, from the start
  Stones spot;                                       // counts from 1; 0 for none
} StripBox;

typedef struct {
  LIST(StripBox) boxes;
  size_t columns; // 0 for as many as fit a phone
  size_t start;   // of any arrows, which need all boxes in one row
  bool goes_on;   // beyond the box that is furthest from the start
} Strip;

bool draw_strip(Canvas *canvas, const Strip *strip); // false if it would not be legible

// A state with an arrow for each of its moves, whose place is its spot. They are labelled from the
// working, if that has a chart; `beyond` may add unlabelled boxes up to that number.
Strip strip_of_moves(Narrator *n, const Working *working, Moves marked, Stones beyond);
