#include "narrate/figures.h"

#include "narrate/canvas.h"
#include "narrate/phrases.h"

enum {
  BUNDLE_PADDING = 11,
  BITS_SPELT = 4,       // above this there is no room for the binary numerals
  BITS_WITH_STONES = 5, // above this a bundle shows its size
  BITS_DRAWN = 8,
  STONES_IN_ROW = 15,
  STONES_DRAWN = 45,
  NAME_HEIGHT = 40,
};

static Node *size_label(Narrator *n, Position position, size_t heap, const Move *move) {
  if (!move || move->heap != heap)
    return number(n, position.heaps[heap]);
  return SAY(n, "figure.change", NUMBER("from", move->from), NUMBER("to", move->to));
}

// Each heap's name above its size, down the left side. Returns where they end.
static int draw_row_names(Canvas *canvas, Position position, const Move *move, int top, int pitch) {
  Narrator *n = canvas->n;
  int width = width_of(canvas, SAY(n, "table.sum"), LABEL_LETTER);
  for (size_t heap = 0; heap < position.count; heap++) {
    int y = top + (int)heap * pitch + pitch / 2;
    Node *name = heap_label(n, heap), *size = size_label(n, position, heap, move);
    draw_text(canvas, INK_LABEL, ANCHOR_START, 4, y - 8, name);
    draw_text(canvas, move && move->heap == heap ? INK_ACCENT : INK_NUMBER, ANCHOR_START, 4, y + 8,
              size);
    width =
        larger(width, larger(width_of(canvas, name, LABEL_LETTER), width_of(canvas, size, DIGIT)));
  }
  return width + GAP;
}

static Node *with_move(Narrator *n, Node *state, const Move *move) {
  if (!move)
    return state;
  return SAY(n, "figure.moved", CONTENT("move", move_phrase(n, "move.infinitive", *move)),
             CONTENT("state", state));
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

static int sum_middle(const Board *board) {
  return HEADER_HEIGHT + (int)board->pairing->position.count * board->pitch + NAME_HEIGHT / 2 + 2;
}

// The more columns there are, the higher their stones are stacked, so that a phone shows them all.
static int rows_in(const Board *board, Stones value) {
  size_t bits = board->pairing->columns.count;
  Stones most = bits == BITS_WITH_STONES ? 4 : bits == BITS_WITH_STONES - 1 ? 2 : 1;
  return (int)(value < most ? value : most);
}

static int bundle_width(Board *board, Stones value) {
  if (!board->with_stones)
    return width_of(&board->canvas, number(board->canvas.n, value), DIGIT) + 15;
  return (int)value / rows_in(board, value) * STONE_PITCH + BUNDLE_PADDING;
}

// Of a bundle that the heap loses, `regrouped` stones form smaller bundles and the rest are taken.
static void draw_stones(Board *board, int x, int y, Stones value, bool stays, Stones regrouped) {
  Canvas *canvas = &board->canvas;
  int rows = rows_in(board, value), across = (int)value / rows;
  if (!board->with_stones) {
    draw_text(canvas, stays ? INK_NUMBER : INK_LABEL, ANCHOR_MIDDLE, x, y,
              number(canvas->n, value));
    if (!stays) // one stroke leaves the number legible
      draw_line(canvas, INK_CROSS, x - 11, y + 9, x + 11, y - 9);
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
  draw_line(&board->canvas, INK_LINK, side, top - 1, side, bottom + 1);
  for (int y = top; blocked && y <= bottom; y += bottom - top)
    draw_line(&board->canvas, INK_LINK, x, y, side, y);
}

static void draw_column(Board *board, const Column *column, int x) {
  Canvas *canvas = &board->canvas;
  const Move *move = board->move;
  bool leading = column == board->pairing->leading;
  int width = bundle_width(board, column->value), bottom = sum_middle(board);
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
  int width = bits <= BITS_SPELT ? x + (int)bits * DIGIT + GAP : x, bottom = sum_middle(board);
  for (size_t heap = 0; heap <= count; heap++) {
    int y = heap < count ? row_middle(board, heap) : bottom;
    int reach = heap < count ? board->pitch / 2 - 2 : NAME_HEIGHT / 2 - 2;
    Stones value = heap < count ? pairing->position.heaps[heap] : pairing->sum;
    if (bits <= BITS_SPELT)
      draw_text(canvas, INK_NUMBER, ANCHOR_END, width - 4, y,
                text_node(n->arena, binary_digits(n->arena, value, bits)));
    draw_band(canvas, heap < count ? row_part(n, heap) : "sum", 0, y - reach, width, y + reach);
  }
  draw_line(canvas, INK_RULE, 0, bottom - NAME_HEIGHT / 2, width, bottom - NAME_HEIGHT / 2);
  draw_text(canvas, INK_LABEL, ANCHOR_START, 4, bottom - 8, SAY(n, "table.sum"));
  draw_text(canvas, INK_NUMBER, ANCHOR_START, 4, bottom + 8, number(n, pairing->sum));
  canvas->figure->width = width;
  canvas->figure->height = bottom + NAME_HEIGHT / 2;
}

Node *pairing_figure(Narrator *n, const Pairing *pairing, const Move *move) {
  if (!wants_figures(n) || pairing->position.count > FEW_HEAPS ||
      pairing->columns.count > BITS_DRAWN)
    return NULL;
  Board board = {new_canvas(n), pairing, move, pairing->columns.count <= BITS_WITH_STONES, 0};
  board.pitch =
      rows_in(&board, pairing->columns.items[0].value) * STONE_PITCH + BUNDLE_PADDING + GAP;
  int x = draw_row_names(&board.canvas, pairing->position, move, HEADER_HEIGHT, board.pitch);
  EACH (column, pairing->columns) {
    int width = bundle_width(&board, column->value);
    draw_column(&board, column, x + width / 2);
    x += width + (board.with_stones ? GAP : GAP / 2 + 1);
  }
  draw_digits_and_sum(&board, x);
  const char *caption = pairing->sum ? "figure.unpaired" : "figure.paired";
  if (move)
    caption = !board.with_stones       ? "figure.after_large"
              : move->to & ~move->from ? "figure.after_split"
                                       : "figure.after";
  Node *state = SAY(n, "figure.pairing", CONTENT("bundles", bundle_sums(n, pairing)),
                    NUMBER("n", pairing->sum));
  return finish_figure(&board.canvas, with_move(n, state, move), SAY(n, caption));
}

Node *heaps_figure(Narrator *n, Position position, const Move *move) {
  Stones most = position.heaps[census_of(position).largest];
  if (!wants_figures(n) || position.count > FEW_HEAPS || most > STONES_DRAWN || most == 0)
    return NULL;
  Canvas canvas = new_canvas(n);
  int pitch = larger(NAME_HEIGHT, ((int)(most - 1) / STONES_IN_ROW + 1) * STONE_PITCH + GAP);
  int left = draw_row_names(&canvas, position, move, 0, pitch) + STONE_RADIUS;
  for (size_t heap = 0; heap < position.count; heap++) {
    int stones = (int)position.heaps[heap], further_rows = (stones - 1) / STONES_IN_ROW;
    int top = (int)heap * pitch + pitch / 2 - further_rows * STONE_PITCH / 2;
    for (int i = 0; i < stones; i++) {
      int across = i % STONES_IN_ROW, x = left + across * STONE_PITCH + across / 5 * 6;
      bool taken = move && move->heap == heap && i >= (int)move->to;
      draw_stone(&canvas, x, top + i / STONES_IN_ROW * STONE_PITCH, !taken, taken);
      canvas.figure->width = larger(canvas.figure->width, x + GAP);
    }
  }
  canvas.figure->height = (int)position.count * pitch;
  Node *shown = move ? position_after(n, position, *move) : position_node(n, position);
  return finish_figure(&canvas,
                       with_move(n, SAY(n, "figure.heaps", CONTENT("position", shown)), move),
                       move ? SAY(n, "figure.taken") : NULL);
}

Node *large_type(Narrator *n, Node *text) {
  Node *section = node_new(n->arena, (Node){NODE_SECTION, .section.role = ROLE_POSITION});
  add_paragraph(n->arena, section, text);
  return section;
}

Node *stage_position(Narrator *n, Position position, const Move *move) {
  if (!has_slides(n))
    return NULL;
  Node *figure = heaps_figure(n, position, move);
  if (figure)
    return stage_board(n, figure);
  return stage_board(
      n, large_type(n, move ? position_after(n, position, *move) : position_node(n, position)));
}

Node *draw_move(Narrator *n, Position position, const Move *move) {
  Node *figure = n->options.detail == DETAIL_BRIEF ? NULL : heaps_figure(n, position, move);
  return figure ? add_board(n, figure) : stage_position(n, position, move);
}
