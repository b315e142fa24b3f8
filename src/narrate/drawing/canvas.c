#include "narrate/drawing/canvas.h"

#include "doc/plain.h"
#include "games/moves.h"

#include <stdlib.h>

const Stones *after_in(const Scene *scene) {
  return scene->moves.count ? left_by(*scene->moves.items).numbers : NULL;
}

bool is_labelled_in(const Canvas *canvas, const Scene *scene, const Cell *cell) {
  const NarratorOptions *options = &canvas->n->options;
  if (options->is_blank)
    return false;
  if (scene->last)
    return !is_nearer_end(scene->last, cell);
  return !cell->is_open || options->is_plain;
}

bool leads_as_one_of(Moves moves, Move move) {
  EACH (other, moves) {
    move.heap = other->heap;
    if (has_move((Moves){other, 1}, move))
      return true;
  }
  return false;
}

bool wants_figures(const Narrator *n) {
  return !n->options.compact || is_detailed(n);
}

Node *finish_figure(Canvas *canvas, const Node *description, const Node *caption) {
  Arena *arena = canvas->n->arena;
  Node node = {NODE_FIGURE, .figure.drawing = canvas->figure};
  node.figure.caption = caption ? plain_text(arena, caption) : NULL;
  node.figure.description = plain_text(arena, description);
  return node_new(arena, node);
}

Canvas new_canvas(Narrator *n) {
  return (Canvas){n, NEW(n->arena, Figure, 1)};
}

void draw(Canvas *canvas, Shape shape) {
  PUSH(canvas->n->arena, canvas->figure->shapes, shape);
}

void paste(Canvas *canvas, const Figure *figure, int x, int y) {
  EACH (shape, figure->shapes) {
    Shape moved = *shape;
    moved.x += x;
    moved.x2 += x;
    moved.y += y;
    moved.y2 += y;
    if (shape->ink != INK_BAND)
      draw(canvas, moved);
  }
  canvas->figure->width = larger(canvas->figure->width, x + figure->width);
  canvas->figure->is_tedious |= figure->is_tedious;
}

void draw_text(Canvas *canvas, Ink ink, Anchor anchor, int x, int y, const Node *text) {
  draw(canvas, (Shape){SHAPE_TEXT, ink, x, y, .anchor = anchor,
                       .text = plain_text(canvas->n->arena, text)});
}

void draw_box(Canvas *canvas, Ink ink, int x, int y, int width, int height, int radius) {
  draw(canvas, (Shape){SHAPE_BOX, ink, x - width / 2, y - height / 2, x + width / 2, y + height / 2,
                       .radius = radius});
}

void draw_band(Canvas *canvas, const char *part, int x, int y, int x2, int y2) {
  draw(canvas, (Shape){SHAPE_BOX, INK_BAND, x, y, x2, y2, 4, .text = part});
}

void mark_spot(Canvas *canvas, Stones id, int x, int y, int x2, int y2) {
  PUSH(canvas->n->arena, canvas->spots, (Spot){id, x, y, x2, y2});
}

void extend_to(Canvas *canvas, int x, int y) {
  canvas->figure->width = larger(canvas->figure->width, x);
  canvas->figure->height = larger(canvas->figure->height, y);
}

void draw_line(Canvas *canvas, Ink ink, int x, int y, int x2, int y2) {
  draw(canvas, (Shape){SHAPE_LINE, ink, x, y, .x2 = x2, .y2 = y2});
}

void draw_arrow(Canvas *canvas, Shape line) {
  enum { HEAD = 7 };
  bool is_bent = line.bend_x || line.bend_y;
  line.kind = is_bent ? SHAPE_CURVE : SHAPE_LINE;
  draw(canvas, line);
  int turn = line.swerves ? -1 : 1;
  int back_x = is_bent ? turn * line.bend_x : line.x - line.x2,
      back_y = is_bent ? turn * line.bend_y : line.y - line.y2;
  int length = larger(abs(back_x), abs(back_y)) + (abs(back_x) + abs(back_y)) / 8; // near enough
  for (int side = -1; side <= 1; side += 2)
    draw_line(canvas, line.ink, line.x2, line.y2,
              line.x2 + HEAD * (2 * back_x + side * back_y) / (2 * length),
              line.y2 + HEAD * (2 * back_y - side * back_x) / (2 * length));
}

void draw_cross(Canvas *canvas, int x, int y, int reach) {
  draw_line(canvas, INK_CROSS, x - reach, y + reach, x + reach, y - reach);
  draw_line(canvas, INK_CROSS, x - reach, y - reach, x + reach, y + reach);
}

void draw_stone(Canvas *canvas, int x, int y, bool stays, bool taken) {
  draw(canvas, (Shape){SHAPE_DISC, stays ? INK_SOLID : INK_HOLLOW, x, y, .radius = STONE_RADIUS});
  if (taken)
    draw_cross(canvas, x, y, STONE_RADIUS);
}

int width_of(Canvas *canvas, const Node *text, int letter) {
  return letter * (int)text_width(plain_text(canvas->n->arena, text));
}

size_t in_even_lines(const Touch *touch, size_t count, int pitch) {
  size_t most = (size_t)larger(1, (touch->width + pitch / 2) / pitch), rest = count ? count - 1 : 0;
  return 1 + rest / (1 + rest / most);
}

int larger(int a, int b) {
  return a > b ? a : b;
}
