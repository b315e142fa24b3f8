// What figures are drawn with. Units are CSS pixels.
#pragma once

#include "narrate/narrator.h"

enum {
  STONE_RADIUS = 6,
  STONE_PITCH = 17,
  GAP = 14,
  HEADER_HEIGHT = 24,
  LABEL_LETTER = 7, // widths of one character
  DIGIT = 9,
  PHONE_WIDTH = 387, // a wider figure scrolls on a phone, so that its text stays legible
  PAGE_WIDTH = 860,  // still legible when scaled to A4
};

// A part of a figure at which a student can point.
typedef struct {
  int id, x, y, x2, y2;
} Spot;

typedef struct {
  Narrator *n;
  Figure *figure;
  LIST(Spot) spots;
} Canvas;

bool wants_figures(const Narrator *n);
Canvas new_canvas(Narrator *n);
// The figure as a node that stands nowhere yet. `caption` may be NULL.
Node *finish_figure(Canvas *canvas, const Node *description, const Node *caption);

void draw(Canvas *canvas, Shape shape);
void paste(Canvas *canvas, const Figure *figure, int x, int y); // by its top left corner
void draw_line(Canvas *canvas, Ink ink, int x, int y, int x2, int y2);
// Straight if it has no bend.
void draw_arrow(Canvas *canvas, Shape line);
void draw_text(Canvas *canvas, Ink ink, Anchor anchor, int x, int y, const Node *text);
// Around its centre.
void draw_box(Canvas *canvas, Ink ink, int x, int y, int width, int height, int radius);
// What lights up when a slide is about `part`.
void draw_band(Canvas *canvas, const char *part, int x, int y, int x2, int y2);
void mark_spot(Canvas *canvas, Spot spot);
void draw_cross(Canvas *canvas, int x, int y, int reach);
void draw_stone(Canvas *canvas, int x, int y, bool stays, bool taken);
int width_of(Canvas *canvas, const Node *text, int letter);
int larger(int a, int b);
