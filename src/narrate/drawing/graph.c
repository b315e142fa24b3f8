#include "narrate/drawing/graph.h"

#include "doc/plain.h"
#include "games/own/network.h"
#include "narrate/drawing/graph_layout.h"
#include "narrate/formulas.h"

enum {
  MOVES_DRAWN = 110,
  LEVELS_DRAWN = 14,
  BOX_HEIGHT = 26,
  LETTER_ROOM = 34,
  LEVEL_GAP = 34,
  NODE_GAP = 14,
  CELL = 34,
  TOKEN_ROOM = 15,
  TOKENS_DRAWN = 4,
  SLIDE_HEIGHT = 330, // the most that a slide shows legibly
  SLIDE_WIDTH = 760,
};

typedef struct {
  Canvas *canvas;
  GraphNodes graph;
  const Face *faces;
  size_t top;
  // In levels:
  GraphLayout layout;
  bool lies;      // from left to right
  int box, depth; // a node's width; its size along
} Drawing;

static Ink ink_of_move(const Drawing *drawing, size_t from, size_t to) {
  return drawing->faces[to].marked_from >> from & 1 ? INK_CROSS : INK_EDGE;
}

static void draw_node(Canvas *canvas, const Face *face, int x, int y, int width) {
  Arena *arena = canvas->n->arena;
  int tokens = (int)face->tokens * TOKEN_ROOM, left = x - width / 2;
  draw_box(canvas, face->is_lost ? INK_SOLID : INK_PLAIN, x, y, width, BOX_HEIGHT,
           face->is_lost ? 2 : BOX_HEIGHT / 2);
  for (int token = 0; token < tokens; token += TOKEN_ROOM)
    draw(canvas,
         (Shape){SHAPE_DISC, INK_TOKEN, left + BOX_HEIGHT / 2 + token, y, .radius = STONE_RADIUS});
  const char *text =
      face->label ? arena_format(arena, "%s%s%s", face->name, *face->name ? ": " : "", face->label)
                  : face->name;
  if (*text)
    draw_text(canvas, face->is_lost ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x + tokens / 2, y,
              text_node(arena, text));
  if (face->part)
    draw_band(canvas, face->part, left - 4, y - BOX_HEIGHT / 2 - 5, left + width + 4,
              y + BOX_HEIGHT / 2 + 5);
  if (face->spot)
    mark_spot(canvas, face->spot - 1, left, y - BOX_HEIGHT * 3 / 4, left + width,
              y + BOX_HEIGHT * 3 / 4);
}

static Stones size_in(const GraphNode *node) {
  return node->position.count ? node->position.heaps[0] : 0;
}

bool draw_graph_in_row(Canvas *canvas, GraphNodes graph, const Face *faces) {
  const Drawing *drawing = &(Drawing){canvas, graph, faces};
  int x[NODES_DRAWN] = {0}, top = 0;
  for (size_t i = 0; i < graph.count; i++) {
    x[i] = CELL / 2 + 4;
    EACH (other, graph)
      x[i] += size_in(other) < size_in(&graph.items[i]) ? CELL : 0;
  }
  for (size_t i = 0; i < graph.count; i++)
    EACH (child, graph.items[i].children)
      top = larger(top, 16 + (x[i] - x[*child]) / 3);
  top += 6;
  for (size_t i = 0; i < graph.count; i++) {
    draw_node(canvas, &drawing->faces[i], x[i], top + BOX_HEIGHT / 2, BOX_HEIGHT);
    draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, x[i], top + BOX_HEIGHT + 14,
              number(canvas->n, size_in(&graph.items[i])));
    EACH (child, graph.items[i].children)
      draw_arrow(canvas, (Shape){.ink = ink_of_move(drawing, i, *child),
                                 x[i] - 4,
                                 top,
                                 x[*child] + 4,
                                 top,
                                 .bend_y = -16 - (x[i] - x[*child]) / 3});
  }
  canvas->figure->width = (int)graph.count * CELL + 8;
  canvas->figure->height = top + BOX_HEIGHT + 26;
  return canvas->figure->width <= PAGE_WIDTH;
}

// Of the side of a level that faces the start.
static int level_start(const Drawing *drawing, size_t level) {
  return 6 + (int)(drawing->top - level) * (drawing->depth + LEVEL_GAP);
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
  Canvas *canvas = drawing->canvas;
  const GraphNode *nodes = drawing->graph.items;
  Ink ink = ink_of_move(drawing, from, to);
  const Place *upper = place_of(&drawing->layout, nodes[from].level, from);
  for (size_t level = nodes[from].level; level-- > nodes[to].level;) {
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
  drawing->lies = lies;
  drawing->depth = lies ? drawing->box : BOX_HEIGHT;
  drawing->layout = lay_out_graph(drawing->canvas->n->arena, drawing->graph,
                                  lies ? 2 * BOX_HEIGHT + NODE_GAP : drawing->box + NODE_GAP);
  int length = level_start(drawing, 0) + drawing->depth + 6;
  drawing->canvas->figure->width = lies ? length : drawing->layout.breadth;
  drawing->canvas->figure->height = lies ? drawing->layout.breadth : length;
}

static void choose_orientation(Drawing *drawing, bool prefers_lying) {
  const Figure *figure = drawing->canvas->figure;
  const Touch *touch = drawing->canvas->touch;
  orient(drawing, prefers_lying);
  if (prefers_lying && figure->width > (touch ? touch->width : PHONE_WIDTH))
    orient(drawing, false);
  if (touch)
    return;
  if (figure->height > SLIDE_HEIGHT)
    orient(drawing, true);
  if (drawing->lies && (figure->width > SLIDE_WIDTH || figure->height > SLIDE_HEIGHT))
    orient(drawing, false);
}

bool has_few_parts(GraphNodes graph) {
  size_t moves = 0;
  for (size_t i = 0; i < graph.count && i <= NODES_DRAWN; i++)
    moves += graph.items[i].children.count;
  return graph.count <= NODES_DRAWN && moves <= MOVES_DRAWN;
}

bool draw_graph(Canvas *canvas, GraphNodes graph, const Face *faces, bool prefers_lying) {
  Drawing drawing = {canvas, graph, faces, top_level(graph)};
  const Figure *figure = canvas->figure;
  if (!has_few_parts(graph) || drawing.top >= LEVELS_DRAWN)
    return false;
  size_t all_tokens = 0;
  for (const Face *face = faces; face < faces + graph.count; face++)
    all_tokens += face->tokens;
  for (const Face *face = faces; face < faces + graph.count; face++) {
    size_t tokens = canvas->touch ? all_tokens : face->tokens; // that may yet come together
    if (tokens > TOKENS_DRAWN && !canvas->touch)
      return false;
    drawing.box = larger(drawing.box, (int)(text_width(face->name) * 6 + tokens * TOKEN_ROOM) +
                                          LETTER_ROOM + (tokens ? 14 : 6));
  }
  choose_orientation(&drawing, prefers_lying);
  for (size_t i = 0; i < graph.count; i++) {
    const GraphNode *node = &graph.items[i];
    Shape middle =
        oriented(&drawing, (Shape){.x = place_of(&drawing.layout, node->level, i)->across,
                                   .y = level_start(&drawing, node->level) + drawing.depth / 2});
    draw_node(canvas, &faces[i], middle.x, middle.y, drawing.box);
    EACH (child, node->children)
      draw_move_in_levels(&drawing, i, *child);
  }
  return figure->width <= PAGE_WIDTH;
}

static Face face_of(Canvas *canvas, const Scene *scene, State vertex) {
  Narrator *n = canvas->n;
  Face face = {vertex.game->network->vertices.items[*vertex.numbers].name,
               .spot = (size_t)*vertex.numbers + 1};
  const Cell *cell = scene->chart ? cell_of(scene->chart, vertex) : NULL;
  if (cell && is_labelled_in(canvas, scene, cell)) {
    face.label = plain_text(n->arena, label_node(n, scene->chart, cell->label));
    face.is_lost = !cell->label;
  }
  Buffer parts = {.arena = n->arena};
  put(&parts, cell_part(n, vertex));
  for (size_t token = 0; token < scene->states.count; token++)
    if (is_same_state(scene->states.items[token], vertex)) {
      face.tokens++;
      put_format(&parts, " %s%s", row_part(n, token), scene->states.count == 1 ? " size" : "");
    }
  EACH (move, scene->moves)
    if (is_same_state(left_by(*move), vertex)) {
      State token = scene->states.items[scene->states.count > 1 ? move->heap : 0];
      face.marked_from |= (uint64_t)1 << *token.numbers;
      put(&parts, " move");
    }
  if (scene->last && is_same_state(scene->last->state, vertex))
    put(&parts, " size");
  face.part = parts.data;
  return face;
}

bool draw_network(Canvas *canvas, const Game *game, const Scene *scene) {
  Arena *arena = canvas->n->arena;
  if (game->network->vertices.count > NODES_DRAWN || canvas->is_small)
    return false;
  GraphNodes graph = {0};
  Face faces[NODES_DRAWN];
  EACH (vertex, game->network->vertices) {
    faces[graph.count] = face_of(canvas, scene, (State){game, &(Stones){graph.count}, 1});
    PUSH(arena, graph, (GraphNode){.level = vertex->level});
    EACH (target, vertex->arrows)
      PUSH(arena, LAST(graph).children, (uint32_t)*target);
  }
  if (scene->moves.count)
    canvas->legend = scene->moves.count > 1 ? "picture.all_marked" : "picture.marked";
  canvas->has_all_moves = true;
  return graph.count && draw_graph(canvas, graph, faces, true);
}
