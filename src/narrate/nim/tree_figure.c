#include "narrate/nim/tree_figure.h"

#include "doc/plain.h"
#include "narrate/drawing/canvas.h"
#include "narrate/phrases.h"

#include <string.h>

enum { TREE_ROW = 24, TREE_BOX = 20, TREE_GAP = 38, TREE_LEVEL = 22 };

const char *level_part(Narrator *n, Position position) {
  return arena_format(n->arena, "level-%s", decimal(census_of(position).stones).digits);
}

static Node *tree_label(Narrator *n, size_t node) {
  const char *text = plain_text(n->arena, position_node(n, n->trace->nodes.items[node].position));
  return text_node(n->arena, arena_copy(n->arena, text + 1, strlen(text) - 2));
}

// One column a level, with the boxes of a column equally wide so that no edge passes under one.
static void draw_level(Canvas *canvas, TreeLevel level, Shape *boxes, bool is_reached) {
  Narrator *n = canvas->n;
  int width = 0, height = canvas->figure->height - HEADER_HEIGHT;
  for (size_t i = level.first; i < level.first + level.count; i++) {
    int needed = width_of(canvas, tree_label(n, i), 7) / 2 * 2 + 18;
    width = needed > width ? needed : width;
  }
  int x = canvas->figure->width + width / 2;
  canvas->figure->width += width + TREE_GAP;
  if (!is_reached)
    return;
  draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, x, HEADER_HEIGHT / 2, number(n, level.stones));
  draw_band(canvas, level_part(n, n->trace->nodes.items[level.first].position), x - width / 2 - 4,
            0, x + width / 2 + 4, canvas->figure->height);
  for (size_t i = 0; i < level.count; i++) {
    bool marked =
        !n->options.is_blank && n->trace->nodes.items[level.first + i].winner == PLAYER_SECOND;
    int y = HEADER_HEIGHT + height * (2 * (int)i + 1) / (2 * (int)level.count);
    draw_box(canvas, marked ? INK_SOLID : INK_PLAIN, x, y, width, TREE_BOX,
             marked ? 2 : TREE_BOX / 2);
    boxes[level.first + i] = LAST(canvas->figure->shapes);
    draw_text(canvas, marked ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y,
              tree_label(n, level.first + i));
  }
}

Node *tree_figure(Narrator *n, size_t end) {
  const Trace *trace = n->trace;
  Canvas canvas = new_canvas(n);
  size_t tallest = 0;
  EACH_STEP (step, trace, STEP_TREE_LEVEL)
    tallest = step->level.count > tallest ? step->level.count : tallest;
  if (tallest > TREE_LEVEL)
    return NULL;
  *canvas.figure = (Figure){.width = 6, .height = HEADER_HEIGHT + (int)tallest * TREE_ROW};
  Shape *boxes = NEW(n->arena, Shape, trace->nodes.count);
  EACH_STEP (step, trace, STEP_TREE_LEVEL)
    draw_level(&canvas, step->level, boxes, step->level.first < end);
  canvas.figure->width -= TREE_GAP - 6;
  if (canvas.figure->width > PAGE_WIDTH)
    return NULL;
  for (size_t i = 0; i < trace->nodes.count; i++)
    EACH (child, trace->nodes.items[i].children)
      if (*child < end)
        draw(&canvas,
             (Shape){SHAPE_LINE, INK_EDGE, boxes[i].x2, (boxes[i].y + boxes[i].y2) / 2,
                     .x2 = boxes[*child].x, .y2 = (boxes[*child].y + boxes[*child].y2) / 2});
  return finish_figure(&canvas, SAY(n, "figure.tree", NUMBER("n", trace->nodes.count)),
                       n->options.is_blank ? NULL : SAY(n, "figure.tree_legend"));
}
