#include "narrate/games/graph_figure.h"

#include "narrate/canvas.h"
#include "notation/sum.h"

enum {
  NODES_DRAWN = 36,
  MOVES_DRAWN = 110,
  LEVELS_DRAWN = 14,
  LEVEL_HEIGHT = 58,
  BOX_HEIGHT = 26,
  BOX_GAP = 26,
  BEND = 13,
  NOTE = 34
};

const char *graph_node_text(Narrator *n, const GraphNode *node) {
  Position start = n->trace->position;
  States states = node->position.states;
  Buffer text = {.arena = n->arena};
  size_t next = 0;
  for (size_t first = 0; first < start.states.count; first++) {
    const Game *game = state_at(start, first).game;
    if (first_heap_of(start, game) != first)
      continue;
    put(&text, first ? " + " : "");
    size_t from = next;
    for (; next < states.count && states.items[next].game == game; next++)
      put_format(&text, "%s%s", next > from ? ", " : "",
                 state_text(n->arena, states.items[next], start.states.count > 1));
    put(&text, next == from ? "0" : "");
  }
  return text.data;
}

static void draw_move_between(Canvas *canvas, const Shape *from, const Shape *to, int middle) {
  int levels = (to->y - from->y) / LEVEL_HEIGHT, x = (from->x + from->x2) / 2,
      x2 = (to->x + to->x2) / 2;
  if (levels == 1) {
    draw_arrow(canvas, (Shape){.ink = INK_EDGE,
                               x,
                               from->y2,
                               x2 + (x > x2   ? 6
                                     : x < x2 ? -6
                                              : 0),
                               to->y});
    return;
  }
  bool goes_right =
      x + x2 > 2 * middle || (x + x2 == 2 * middle && levels % 2); // round the boxes between them
  draw_arrow(canvas, (Shape){.ink = INK_EDGE,
                             goes_right ? from->x2 : from->x,
                             from->y + BOX_HEIGHT / 2 + 4,
                             goes_right ? to->x2 : to->x,
                             to->y + BOX_HEIGHT / 2 - 4,
                             .bend_x = (goes_right ? BEND : -BEND) * (levels + 1)});
}

static void draw_node(Canvas *canvas, const GraphNode *node, const Shape *box, bool is_labelled) {
  Narrator *n = canvas->n;
  bool is_lost = is_labelled && !node->value;
  int x = (box->x + box->x2) / 2, y = box->y + BOX_HEIGHT / 2;
  const char *text = graph_node_text(n, node);
  draw_box(canvas, is_lost ? INK_SOLID : INK_PLAIN, x, y, box->x2 - box->x, BOX_HEIGHT,
           is_lost ? 2 : BOX_HEIGHT / 2);
  draw_text(canvas, is_lost ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y,
            text_node(n->arena, is_labelled
                                    ? arena_format(n->arena, "%s: %c", text, is_lost ? 'P' : 'N')
                                    : text));
}

Node *graph_figure(Narrator *n, size_t labelled) {
  const GraphNode *nodes = n->trace->nodes.items;
  size_t count = n->trace->nodes.count, levels = nodes[0].level + 1, moves = 0;
  if (!wants_figures(n) || count > NODES_DRAWN || levels > LEVELS_DRAWN)
    return NULL;
  Canvas canvas = new_canvas(n);
  int in_level[LEVELS_DRAWN] = {0}, placed[LEVELS_DRAWN] = {0}, widest = 0, box = 0;
  for (size_t i = 0; i < count; i++) {
    widest = larger(widest, ++in_level[nodes[i].level]);
    box = larger(box, (int)text_width(graph_node_text(n, &nodes[i])) * 8 / 2 * 2 + NOTE + 8);
    moves += nodes[i].children.count;
  }
  int margin = BEND * (int)levels + 2, width = widest * (box + BOX_GAP) - BOX_GAP + 2 * margin;
  if (moves > MOVES_DRAWN || width > PAGE_WIDTH)
    return NULL;
  Shape boxes[NODES_DRAWN];
  for (size_t i = 0; i < count; i++) {
    size_t level = nodes[i].level;
    int x = width / 2 + (2 * placed[level]++ - in_level[level] + 1) * (box + BOX_GAP) / 2;
    int y = (int)(levels - 1 - level) * LEVEL_HEIGHT + 6;
    boxes[i] = (Shape){.x = x - box / 2, y, x + box / 2, y + BOX_HEIGHT};
    draw_node(&canvas, &nodes[i], &boxes[i], level <= labelled);
    if (level == labelled)
      draw_band(&canvas, "level", x - box / 2 - 6, y - 5, x + box / 2 + 6, y + BOX_HEIGHT + 5);
  }
  for (size_t i = 0; i < count; i++)
    EACH (child, nodes[i].children)
      draw_move_between(&canvas, &boxes[i], &boxes[*child], width / 2);
  canvas.figure->width = width;
  canvas.figure->height = (int)(levels - 1) * LEVEL_HEIGHT + BOX_HEIGHT + 12;
  return finish_figure(&canvas, SAY(n, "graph.figure", NUMBER("n", count)), SAY(n, "graph.legend"));
}
