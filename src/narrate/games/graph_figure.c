#include "narrate/games/graph_figure.h"

#include "narrate/canvas.h"
#include "narrate/games/graph_layout.h"
#include "narrate/games/phrases.h"
#include "notation/sum.h"

enum {
  NODES_DRAWN = 36,
  MOVES_DRAWN = 110,
  LEVELS_DRAWN = 14,
  BOX_HEIGHT = 26,
  LETTER_ROOM = 34,
  LEVEL_GAP = 34,
  NODE_GAP = 14,
  CELL = 34,
  SLIDE_HEIGHT = 330, // the most that a slide shows legibly
  SLIDE_WIDTH = 760,
};

typedef struct {
  Canvas canvas;
  const GraphNode *nodes;
  size_t count, labelled;
  bool marks_winning;
  // In levels:
  GraphLayout layout;
  bool lies;      // from left to right
  int box, depth; // a node's width; its size along
} Drawing;

const char *graph_node_text(Narrator *n, const GraphNode *node) {
  Position start = n->trace->position;
  States states = node->position.states;
  Buffer text = {.arena = n->arena};
  size_t next = 0;
  for (size_t first = 0; first < start.states.count; first++) {
    const Game *game = state_at(start, first).game;
    if (first_heap_of(start, game) != first)
      continue;
    put(&text, first ? " | " : "");
    size_t from = next;
    for (; next < states.count && states.items[next].game == game; next++)
      put_format(&text, "%s%s", next > from ? ", " : "",
                 state_text(n->arena, states.items[next], start.states.count > 1));
    put(&text, next == from ? "0" : "");
  }
  return text.data;
}

const char *level_name(Narrator *n, const GraphNode *node) {
  return key_of(n, "level", decimal(node->level).digits);
}

static bool is_lost(const Drawing *drawing, const GraphNode *node) {
  return node->level < drawing->labelled && !node->value;
}

static Ink ink_of_move(const Drawing *drawing, size_t from, size_t to) {
  return drawing->marks_winning && !from && is_lost(drawing, &drawing->nodes[to]) ? INK_CROSS
                                                                                  : INK_EDGE;
}

// `text` is what stands before the letter.
static void draw_node(Drawing *drawing, const GraphNode *node, int x, int y, int width,
                      const char *text) {
  Canvas *canvas = &drawing->canvas;
  bool lost = is_lost(drawing, node), is_labelled = node->level < drawing->labelled;
  draw_box(canvas, lost ? INK_SOLID : INK_PLAIN, x, y, width, BOX_HEIGHT,
           lost ? 2 : BOX_HEIGHT / 2);
  if (is_labelled)
    text = arena_format(canvas->n->arena, "%s%s%c", text, *text ? ": " : "", lost ? 'P' : 'N');
  if (*text)
    draw_text(canvas, lost ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y,
              text_node(canvas->n->arena, text));
  if (node->level + 1 == drawing->labelled)
    draw_band(canvas, level_name(canvas->n, node), x - width / 2 - 4, y - BOX_HEIGHT / 2 - 5,
              x + width / 2 + 4, y + BOX_HEIGHT / 2 + 5);
}

static Stones size_in(const GraphNode *node) {
  return node->position.count ? node->position.heaps[0] : 0;
}

// The sizes of one heap stand in a row, as everywhere else, with the moves as arcs above it.
static void draw_in_row(Drawing *drawing) {
  Canvas *canvas = &drawing->canvas;
  int x[NODES_DRAWN], top = 0;
  for (size_t i = 0; i < drawing->count; i++) {
    x[i] = CELL / 2 + 4;
    for (size_t other = 0; other < drawing->count; other++)
      x[i] += size_in(&drawing->nodes[other]) < size_in(&drawing->nodes[i]) ? CELL : 0;
  }
  for (size_t i = 0; i < drawing->count; i++)
    EACH (child, drawing->nodes[i].children)
      top = larger(top, 16 + (x[i] - x[*child]) / 3);
  top += 6;
  for (size_t i = 0; i < drawing->count; i++) {
    const GraphNode *node = &drawing->nodes[i];
    draw_node(drawing, node, x[i], top + BOX_HEIGHT / 2, BOX_HEIGHT, "");
    draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, x[i], top + BOX_HEIGHT + 14,
              number(canvas->n, size_in(node)));
    EACH (child, node->children)
      draw_arrow(canvas, (Shape){.ink = ink_of_move(drawing, i, *child),
                                 x[i] - 4,
                                 top,
                                 x[*child] + 4,
                                 top,
                                 .bend_y = -16 - (x[i] - x[*child]) / 3});
  }
  canvas->figure->width = (int)drawing->count * CELL + 8;
  canvas->figure->height = top + BOX_HEIGHT + 26;
}

// Of the side of a level that faces the start.
static int level_start(const Drawing *drawing, size_t level) {
  return 6 + (int)(drawing->nodes->level - level) * (drawing->depth + LEVEL_GAP);
}

static Shape oriented(const Drawing *drawing, Shape upright) {
  Shape shape = upright;
  if (drawing->lies) {
    shape = (Shape){upright.kind, upright.ink, upright.y, upright.x, upright.y2, upright.x2};
    shape.bend_x = upright.bend_y;
    shape.swerves = upright.swerves;
  }
  return shape;
}

// Where an arrow meets a node: a little towards its other end, so that the heads stay apart.
static int port(const Drawing *drawing, const Place *place, const Place *other) {
  int reach = place->is_lane ? 0 : drawing->lies ? 7 : drawing->box / 2 - 12;
  int shift = (other->across - place->across) / (drawing->lies ? 4 : 3);
  return place->across + (shift > reach ? reach : larger(shift, -reach));
}

static void draw_move_in_levels(Drawing *drawing, size_t from, size_t to) {
  Canvas *canvas = &drawing->canvas;
  Ink ink = ink_of_move(drawing, from, to);
  const Place *upper = place_of(&drawing->layout, drawing->nodes[from].level, from);
  for (size_t level = drawing->nodes[from].level; level-- > drawing->nodes[to].level;) {
    const Place *lower = place_of(&drawing->layout, level, to);
    int x = port(drawing, lower, upper), y = level_start(drawing, level);
    Shape curve =
        oriented(drawing, (Shape){SHAPE_CURVE, ink, port(drawing, upper, lower), y - LEVEL_GAP, x,
                                  y, .bend_y = LEVEL_GAP / 2 + 4, .swerves = true});
    (lower->is_lane ? draw : draw_arrow)(canvas, curve);
    if (lower->is_lane)
      draw(canvas, oriented(drawing, (Shape){SHAPE_LINE, ink, x, y, x, y + drawing->depth}));
    upper = lower;
  }
}

static void orient(Drawing *drawing, bool lies) {
  Narrator *n = drawing->canvas.n;
  drawing->lies = lies;
  drawing->depth = lies ? drawing->box : BOX_HEIGHT;
  drawing->layout =
      lay_out_graph(n->arena, n->trace, lies ? 2 * BOX_HEIGHT + NODE_GAP : drawing->box + NODE_GAP);
  int length = level_start(drawing, 0) + drawing->depth + 6;
  drawing->canvas.figure->width = lies ? length : drawing->layout.breadth;
  drawing->canvas.figure->height = lies ? drawing->layout.breadth : length;
}

static void draw_in_levels(Drawing *drawing) {
  Narrator *n = drawing->canvas.n;
  const Figure *figure = drawing->canvas.figure;
  for (size_t i = 0; i < drawing->count; i++)
    drawing->box =
        larger(drawing->box,
               (int)text_width(graph_node_text(n, &drawing->nodes[i])) * 3 * 2 + LETTER_ROOM + 6);
  orient(drawing, false);
  if (figure->height > SLIDE_HEIGHT)
    orient(drawing, true);
  if (drawing->lies && (figure->width > SLIDE_WIDTH || figure->height > SLIDE_HEIGHT))
    orient(drawing, false);
  for (size_t i = 0; i < drawing->count; i++) {
    const GraphNode *node = &drawing->nodes[i];
    Shape middle =
        oriented(drawing, (Shape){.x = place_of(&drawing->layout, node->level, i)->across,
                                  .y = level_start(drawing, node->level) + drawing->depth / 2});
    draw_node(drawing, node, middle.x, middle.y, drawing->box, graph_node_text(n, node));
    EACH (child, node->children)
      draw_move_in_levels(drawing, i, *child);
  }
}

Node *graph_figure(Narrator *n, size_t labelled, bool marks_winning) {
  const Trace *trace = n->trace;
  Drawing drawing = {new_canvas(n), trace->nodes.items, trace->nodes.count,
                     n->options.is_blank ? 0 : labelled, marks_winning};
  size_t moves = 0;
  for (size_t i = 0; i < drawing.count && i <= NODES_DRAWN; i++)
    moves += drawing.nodes[i].children.count;
  bool is_row = state_count(trace->position) == 1 && takes_only(trace->position);
  if (!wants_figures(n) || drawing.count > NODES_DRAWN || moves > MOVES_DRAWN ||
      (!is_row && drawing.nodes->level >= LEVELS_DRAWN))
    return NULL;
  (is_row ? draw_in_row : draw_in_levels)(&drawing);
  if (drawing.canvas.figure->width > PAGE_WIDTH)
    return NULL;
  return finish_figure(&drawing.canvas, SAY(n, "graph.figure", NUMBER("n", drawing.count)),
                       SAY(n, !drawing.labelled ? "graph.arrows"
                              : marks_winning && trace->winner == PLAYER_FIRST && drawing.count > 1
                                  ? "graph.winning"
                                  : "graph.legend"));
}
