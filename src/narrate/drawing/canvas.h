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
  Stones id;
  int x, y, x2, y2;
} Spot;

// What a figure is to show.
typedef struct {
  States states;      // of one game; several only on a graph
  Moves moves;        // to mark: all where there is room, and otherwise the first
  const Chart *chart; // or NULL for no labels
  const Cell *last; // the last that is labelled, counting from the end of the game; or NULL for all
} Scene;

// A figure to point at has room for a finger, and the same size and places all through a game.
typedef struct {
  int width;     // that the page has for it
  State start;   // that its state has come from
  Stones offset; // of a part of a heap, in the pieces of that start
} Touch;

typedef struct {
  Narrator *n;
  Figure *figure;
  // What it is drawn for.
  const Touch *touch; // NULL unless it is pointed at
  bool is_small;      // it stands for a position among many, and has no text
  // What the drawing has to say about itself.
  LIST(Spot) spots;
  const char *legend; // the key of a sentence about its marks, or NULL
  bool has_axes, has_all_moves;
  bool is_menu; // of the moves, which no game can keep in place
} Canvas;

const Stones *after_in(const Scene *scene); // the numbers that its first move leaves, or NULL
bool is_labelled_in(const Canvas *canvas, const Scene *scene, const Cell *cell);
bool leads_as_one_of(Moves moves, Move move); // whichever state of a sum they are made in

bool wants_figures(const Narrator *n);
Canvas new_canvas(Narrator *n);
// The figure as a node that stands nowhere yet. `caption` may be NULL.
Node *finish_figure(Canvas *canvas, const Node *description, const Node *caption);

void draw(Canvas *canvas, Shape shape);
// By its top left corner, and without its parts, whose names mean nothing in the larger figure.
void paste(Canvas *canvas, const Figure *figure, int x, int y);
void draw_line(Canvas *canvas, Ink ink, int x, int y, int x2, int y2);
// Straight if it has no bend.
void draw_arrow(Canvas *canvas, Shape line);
void draw_text(Canvas *canvas, Ink ink, Anchor anchor, int x, int y, const Node *text);
// Around its centre.
void draw_box(Canvas *canvas, Ink ink, int x, int y, int width, int height, int radius);
// What lights up when a slide is about `part`.
void draw_band(Canvas *canvas, const char *part, int x, int y, int x2, int y2);
void mark_spot(Canvas *canvas, Stones id, int x, int y, int x2, int y2);
void extend_to(Canvas *canvas, int x, int y); // makes the figure at least that large
void draw_cross(Canvas *canvas, int x, int y, int reach);
void draw_stone(Canvas *canvas, int x, int y, bool stays, bool taken);
int width_of(Canvas *canvas, const Node *text, int letter);
// How many of `count` things go on a line, so that they fit and the last line is not a stub.
size_t in_even_lines(const Touch *touch, size_t count, int pitch);
int larger(int a, int b);
