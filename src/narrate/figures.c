#include "narrate/figures.h"

#include "doc/plain.h"
#include "narrate/phrases.h"

#include <string.h>

enum {
  STONE_RADIUS = 6,
  STONE_PITCH = 17,
  BUNDLE_PADDING = 11,
  GAP = 14,
  HEADER_HEIGHT = 24,
  LABEL_LETTER = 7, // widths of one character
  DIGIT = 10,
  BITS_SPELT = 4,       // above this there is no room for the binary numerals
  BITS_WITH_STONES = 5, // above this a bundle shows its size
  BITS_DRAWN = 8,
  STONES_IN_ROW = 25,
  HEAP_ROW = 26,
  TREE_ROW = 36,
  TREE_GAP = 38,
  TREE_WIDTH = 860, // still legible when scaled to A4
  TREE_LEVEL = 22,
};

typedef struct {
  Narrator *n;
  Figure *figure;
  int sizes_end; // where the numbers of stones end
} Canvas;

static bool wants_figures(const Narrator *n) {
  return !n->options.compact || n->options.detail == DETAIL_FULL;
}

static Canvas new_canvas(Narrator *n) {
  return (Canvas){n, NEW(n->arena, Figure, 1), 0};
}

static void draw(Canvas *canvas, Shape shape) {
  PUSH(canvas->n->arena, canvas->figure->shapes, shape);
}

static void draw_text(Canvas *canvas, Ink ink, Anchor anchor, int x, int y, const Node *text) {
  draw(canvas, (Shape){SHAPE_TEXT, ink, x, y, .anchor = anchor,
                       .text = plain_text(canvas->n->arena, text)});
}

static void draw_box(Canvas *canvas, Ink ink, int x, int y, int width, int height, int radius) {
  draw(canvas, (Shape){SHAPE_BOX, ink, x - width / 2, y - height / 2, x + width / 2, y + height / 2,
                       .radius = radius});
}

static void draw_band(Canvas *canvas, const char *part, int x, int y, int x2, int y2) {
  draw(canvas, (Shape){SHAPE_BOX, INK_BAND, x, y, x2, y2, 4, .text = part});
}

static void draw_stone(Canvas *canvas, int x, int y, bool stays, bool taken) {
  draw(canvas, (Shape){SHAPE_DISC, stays ? INK_SOLID : INK_HOLLOW, x, y, .radius = STONE_RADIUS});
  for (int slope = -STONE_RADIUS; taken && slope <= STONE_RADIUS; slope += 2 * STONE_RADIUS)
    draw(canvas, (Shape){SHAPE_LINE, INK_CROSS, x - STONE_RADIUS, y - slope, .x2 = x + STONE_RADIUS,
                         .y2 = y + slope});
}

static int width_of(Canvas *canvas, const Node *text, int letter) {
  return letter * (int)text_width(plain_text(canvas->n->arena, text));
}

static Node *size_label(Narrator *n, Position position, size_t heap, const Move *move) {
  if (!move || move->heap != heap)
    return number(n, position.heaps[heap]);
  return SAY(n, "figure.change", NUMBER("from", move->from), NUMBER("to", move->to));
}

// The two columns on the left: each heap's name and size.
static void draw_row_names(Canvas *canvas, Position position, const Move *move, int top,
                           int pitch) {
  Narrator *n = canvas->n;
  int sizes = 0;
  for (size_t heap = 0; heap < position.count; heap++) {
    int width = width_of(canvas, size_label(n, position, heap, move), DIGIT);
    sizes = width > sizes ? width : sizes;
  }
  int names = width_of(canvas, heap_label(n, position.count - 1), LABEL_LETTER);
  int sum = width_of(canvas, SAY(n, "table.sum"), LABEL_LETTER);
  canvas->sizes_end = (names > sum ? names : sum) + GAP + sizes + 10;
  for (size_t heap = 0; heap < position.count; heap++) {
    int y = top + (int)heap * pitch + pitch / 2;
    draw_text(canvas, INK_LABEL, ANCHOR_START, 4, y, heap_label(n, heap));
    draw_text(canvas, move && move->heap == heap ? INK_ACCENT : INK_NUMBER, ANCHOR_END,
              canvas->sizes_end, y, size_label(n, position, heap, move));
  }
}

static Node *with_move(Narrator *n, Node *state, const Move *move) {
  if (!move)
    return state;
  return SAY(n, "figure.moved", CONTENT("move", move_phrase(n, "move.infinitive", *move)),
             CONTENT("state", state));
}

static Node *finish(Canvas *canvas, const Node *equivalent, const Node *caption) {
  Arena *arena = canvas->n->arena;
  Node node = {NODE_FIGURE, .figure.drawing = canvas->figure, .part = "board"};
  node.figure.caption = caption ? plain_text(arena, caption) : NULL;
  node.figure.description = plain_text(arena, equivalent);
  Node *figure = append(arena, end_paragraph(canvas->n), node_new(arena, node));
  show_board(canvas->n, figure);
  return figure;
}

typedef struct {
  Canvas canvas;
  const Pairing *pairing;
  const Move *move;
  bool with_stones;
  int pitch; // of the rows
} Board;

static int row_middle(const Board *board, size_t heap) {
  return HEADER_HEIGHT + (int)heap * board->pitch + board->pitch / 2;
}

// Eight and more stones lie in two rows.
static int rows_in(const Board *board, Stones value) {
  return board->with_stones && value >= 8 ? 2 : 1;
}

static int bundle_width(const Board *board, Stones value) {
  return board->with_stones ? (int)value / rows_in(board, value) * STONE_PITCH + BUNDLE_PADDING
                            : 40;
}

// Of a bundle that the heap loses, `regrouped` stones form smaller bundles and the rest are taken.
static void draw_stones(Board *board, int x, int y, Stones value, bool stays, Stones regrouped) {
  Canvas *canvas = &board->canvas;
  int rows = rows_in(board, value), across = (int)value / rows;
  if (!board->with_stones) {
    draw_text(canvas, stays ? INK_NUMBER : INK_LABEL, ANCHOR_MIDDLE, x, y,
              number(canvas->n, value));
    if (!stays) // one stroke leaves the number legible
      draw(canvas, (Shape){SHAPE_LINE, INK_CROSS, x - 17, y + 9, .x2 = x + 17, .y2 = y - 9});
    return;
  }
  for (int i = 0; i < (int)value; i++)
    draw_stone(canvas, x + (2 * (i / rows) - across + 1) * STONE_PITCH / 2,
               y + (2 * (i % rows) - rows + 1) * STONE_PITCH / 2, stays,
               !stays && i < (int)(value - regrouped));
}

// A link goes round the crossed stones that lie between its two bundles.
static void draw_link(Board *board, const Column *column, int x, size_t upper, size_t lower) {
  const Move *move = board->move;
  bool blocked = move && move->heap > upper && move->heap < lower && move->from & column->value;
  int side = blocked ? x + bundle_width(board, column->value) / 2 + 3 : x;
  int top = row_middle(board, upper), bottom = row_middle(board, lower);
  draw(&board->canvas, (Shape){SHAPE_LINE, INK_LINK, side, top - 1, .x2 = side, .y2 = bottom + 1});
  for (int y = top; blocked && y <= bottom; y += bottom - top)
    draw(&board->canvas, (Shape){SHAPE_LINE, INK_LINK, x, y, .x2 = side, .y2 = y});
}

static void draw_column(Board *board, const Column *column, int x) {
  Canvas *canvas = &board->canvas;
  const Move *move = board->move;
  bool leading = column == board->pairing->leading;
  int width = bundle_width(board, column->value),
      bottom = row_middle(board, board->pairing->position.count);
  draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, HEADER_HEIGHT / 2,
            number(canvas->n, column->value));
  for (size_t i = 0; i < column->ones.count; i++) {
    size_t heap = column->ones.items[i];
    int y = row_middle(board, heap);
    Ink ink = INK_PAIRED;
    if (column->odd && i + 1 == column->ones.count)
      ink = leading ? INK_LEADING : INK_UNPAIRED;
    else if (move && move->heap == heap && !(move->from & column->value))
      ink = INK_CHANGED;
    if (i % 2)
      draw_link(board, column, x, column->ones.items[i - 1], heap);
    draw_box(canvas, ink, x, y, width, rows_in(board, column->value) * STONE_PITCH + BUNDLE_PADDING,
             14);
    draw_stones(board, x, y, column->value, true, 0);
  }
  if (move && move->from & ~move->to & column->value) {
    bool highest = (move->from ^ move->to) / 2 < column->value;
    draw_stones(board, x, row_middle(board, move->heap), column->value, false,
                highest ? move->to & ~move->from : 0);
  }
  draw_text(canvas, leading ? INK_ACCENT : INK_NUMBER, ANCHOR_MIDDLE, x, bottom,
            number(canvas->n, column->odd));
  if (column->odd)
    draw_band(canvas, leading ? "odd leading" : "odd", x - width / 2 - 5, 1, x + width / 2 + 5,
              bottom + 14);
}

static void draw_digits_and_sum(Board *board, int x) {
  Canvas *canvas = &board->canvas;
  Narrator *n = canvas->n;
  const Pairing *pairing = board->pairing;
  size_t count = pairing->position.count, bits = pairing->columns.count;
  int width = bits <= BITS_SPELT ? x + (int)bits * DIGIT + GAP : x,
      bottom = row_middle(board, count);
  for (size_t heap = 0; heap <= count; heap++) {
    int y = row_middle(board, heap), reach = heap < count ? board->pitch / 2 - 2 : 14;
    Stones value = heap < count ? pairing->position.heaps[heap] : pairing->sum;
    if (bits <= BITS_SPELT)
      draw_text(canvas, INK_NUMBER, ANCHOR_END, width - 4, y,
                text_node(n->arena, binary_digits(n->arena, value, bits)));
    draw_band(canvas, heap < count ? row_part(n, heap) : "sum", 0, y - reach, width, y + reach);
  }
  draw(canvas, (Shape){SHAPE_LINE, INK_RULE, 0, bottom - 18, .x2 = width, .y2 = bottom - 18});
  draw_text(canvas, INK_LABEL, ANCHOR_START, 4, bottom, SAY(n, "table.sum"));
  draw_text(canvas, INK_NUMBER, ANCHOR_END, canvas->sizes_end, bottom, number(n, pairing->sum));
  canvas->figure->width = width;
  canvas->figure->height = bottom + 16;
}

Node *add_pairing_figure(Narrator *n, const Pairing *pairing, const Move *move) {
  if (!wants_figures(n) || pairing->position.count > FEW_HEAPS ||
      pairing->columns.count > BITS_DRAWN)
    return NULL;
  Board board = {new_canvas(n), pairing, move, pairing->columns.count <= BITS_WITH_STONES, 0};
  board.pitch =
      rows_in(&board, pairing->columns.items[0].value) * STONE_PITCH + BUNDLE_PADDING + GAP;
  draw_row_names(&board.canvas, pairing->position, move, HEADER_HEIGHT, board.pitch);
  int x = board.canvas.sizes_end + GAP + 4;
  EACH (column, pairing->columns) {
    int width = bundle_width(&board, column->value);
    draw_column(&board, column, x + width / 2);
    x += width + (board.with_stones ? GAP : GAP / 2);
  }
  draw_digits_and_sum(&board, x);
  const char *caption = pairing->sum ? "figure.unpaired" : "figure.paired";
  if (move)
    caption = !board.with_stones       ? "figure.after_large"
              : move->to & ~move->from ? "figure.after_split"
                                       : "figure.after";
  Node *state = SAY(n, "figure.pairing", CONTENT("bundles", bundle_sums(n, pairing)),
                    NUMBER("n", pairing->sum));
  return finish(&board.canvas, with_move(n, state, move), SAY(n, caption));
}

Node *add_heaps_figure(Narrator *n, Position position, const Move *move) {
  Stones most = position.heaps[census_of(position).largest];
  if (!wants_figures(n) || position.count > FEW_HEAPS || most > STONES_IN_ROW || most == 0)
    return NULL;
  Canvas canvas = new_canvas(n);
  draw_row_names(&canvas, position, move, 0, HEAP_ROW);
  for (size_t heap = 0; heap < position.count; heap++)
    for (int i = 0; i < (int)position.heaps[heap]; i++) {
      int x = canvas.sizes_end + 24 + i * STONE_PITCH + i / 5 * 6;
      bool taken = move && move->heap == heap && i >= (int)move->to;
      draw_stone(&canvas, x, (int)heap * HEAP_ROW + HEAP_ROW / 2, !taken, taken);
      canvas.figure->width = x + GAP > canvas.figure->width ? x + GAP : canvas.figure->width;
    }
  canvas.figure->height = (int)position.count * HEAP_ROW;
  return finish(&canvas,
                with_move(n,
                          SAY(n, "figure.heaps",
                              CONTENT("position", move ? position_after(n, position, *move)
                                                       : position_node(n, position))),
                          move),
                move ? SAY(n, "figure.taken") : NULL);
}

static Node *tree_label(Narrator *n, size_t node) {
  const char *text = plain_text(n->arena, position_node(n, n->trace->nodes.items[node].position));
  return text_node(n->arena, arena_copy(n->arena, text + 1, strlen(text) - 2));
}

// One column a level, with the boxes of a column equally wide so that no edge passes under one.
static void draw_level(Canvas *canvas, TreeLevel level, Shape *boxes) {
  Narrator *n = canvas->n;
  int width = 0, height = canvas->figure->height - HEADER_HEIGHT;
  for (size_t i = level.first; i < level.first + level.count; i++) {
    int needed = width_of(canvas, tree_label(n, i), 7) / 2 * 2 + 18;
    width = needed > width ? needed : width;
  }
  int x = canvas->figure->width + width / 2;
  draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, HEADER_HEIGHT / 2, number(n, level.stones));
  draw_band(canvas, arena_format(n->arena, "level-%zu", level.first), x - width / 2 - 4, 0,
            x + width / 2 + 4, canvas->figure->height);
  for (size_t i = 0; i < level.count; i++) {
    bool marked = n->trace->nodes.items[level.first + i].winner == PLAYER_SECOND;
    int y = HEADER_HEIGHT + height * (2 * (int)i + 1) / (2 * (int)level.count);
    draw_box(canvas, marked ? INK_SOLID : INK_PLAIN, x, y, width, 26, marked ? 2 : 13);
    boxes[level.first + i] = LAST(canvas->figure->shapes);
    draw_text(canvas, marked ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y,
              tree_label(n, level.first + i));
  }
  canvas->figure->width += width + TREE_GAP;
}

Node *add_tree_figure(Narrator *n) {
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
    draw_level(&canvas, step->level, boxes);
  canvas.figure->width -= TREE_GAP - 6;
  if (canvas.figure->width > TREE_WIDTH)
    return NULL;
  for (size_t i = 0; i < trace->nodes.count; i++)
    EACH (child, trace->nodes.items[i].children)
      draw(&canvas, (Shape){SHAPE_LINE, INK_EDGE, boxes[i].x2, (boxes[i].y + boxes[i].y2) / 2,
                            .x2 = boxes[*child].x, .y2 = (boxes[*child].y + boxes[*child].y2) / 2});
  return finish(&canvas, SAY(n, "figure.tree", NUMBER("n", trace->nodes.count)),
                SAY(n, "figure.tree_legend"));
}
