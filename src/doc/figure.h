// A figure is a list of shapes, laid out once and drawn as SVG or TikZ. Units are CSS pixels,
// with y growing downwards.
#pragma once

#include "base/arena.h"

// How a shape looks. Shapes are drawn in this order.
typedef enum {
  INK_BAND, // invisible until a step points at it
  INK_EDGE,
  INK_RULE,
  INK_LINK,
  INK_PLANT,
  INK_PAIRED,
  INK_UNPAIRED,
  INK_LEADING,
  INK_CHANGED,
  INK_PLAIN,
  INK_SOLID,
  INK_HOLLOW,
  INK_TOKEN, // a piece that stands on any of those
  INK_CROSS,
  INK_LABEL, // the inks from here on are for text
  INK_NUMBER,
  INK_ACCENT,
  INK_REVERSED,
  INK_COUNT,
} Ink;

typedef enum { SHAPE_LINE, SHAPE_CURVE, SHAPE_DISC, SHAPE_BOX, SHAPE_TEXT } ShapeKind;
typedef enum { ANCHOR_MIDDLE, ANCHOR_START, ANCHOR_END } Anchor;

typedef struct {
  ShapeKind kind;
  Ink ink;
  int x, y;           // a line's start, a box's top left corner, a disc's centre, a text's anchor
  int x2, y2;         // a line's end, a box's bottom right corner
  int radius;         // of a disc, or of a box's corners
  int bend_x, bend_y; // a curve is a line that leaves both its ends in this direction
  bool swerves;       // like an S: it leaves its end in the opposite direction
  Anchor anchor;
  const char *text; // for a band, the name of the part that it lies under
} Shape;

typedef struct {
  int width, height;
  LIST(Shape) shapes;
  bool is_tedious; // it has more stones in a row than anyone would count
} Figure;
