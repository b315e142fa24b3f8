#include "narrate/figures.h"

#include "narrate/phrases.h"

enum {
  BUNDLE_PADDING = 11,
  BITS_SPELT = 4,       // above this there is no room for the binary numerals
  BITS_WITH_STONES = 5, // above this a bundle shows its size
  BITS_DRAWN = 8,
  STONES_IN_ROW = 15,
  STONES_DRAWN = 45,
  NAME_HEIGHT = 40,
  TALL_PIECE = 28,
};

static const Cut *cut_of(Narrator *n, const Move *move) {
  if (!move)
    return NULL;
  Cut *cut = NEW(n->arena, Cut, 1);
  Node *label = SAY(n, "figure.change", NUMBER("from", move->from), NUMBER("to", move->to));
  *cut = (Cut){move->heap, move->to, move->from - move->to, label, "figure.taken"};
  return cut;
}

// Each heap's name above its size, down the left side. Returns where they end.
static int draw_row_names(Canvas *canvas, Position position, const Cut *cut, int top, int pitch) {
  Narrator *n = canvas->n;
  int width = width_of(canvas, SAY(n, "table.sum"), LABEL_LETTER);
  for (size_t heap = 0; heap < position.count; heap++) {
    int y = top + (int)heap * pitch + pitch / 2;
    bool is_cut = cut && cut->heap == heap;
    Node *name = heap_label(n, heap), *size = is_cut ? cut->label : number(n, position.heaps[heap]);
    draw_text(canvas, INK_LABEL, ANCHOR_START, 4, y - 8, name);
    draw_text(canvas, is_cut ? INK_ACCENT : INK_NUMBER, ANCHOR_START, 4, y + 8, size);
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
} Grid;

static int row_middle(const Grid *grid, size_t heap) {
  return HEADER_HEIGHT + (int)heap * grid->pitch + grid->pitch / 2;
}

static int sum_middle(const Grid *grid) {
  return HEADER_HEIGHT + (int)grid->pairing->position.count * grid->pitch + NAME_HEIGHT / 2 + 2;
}

// The more columns there are, the higher their stones are stacked, so that a phone shows them all.
static int rows_in(const Grid *grid, Stones value) {
  size_t bits = grid->pairing->columns.count;
  Stones most = bits == BITS_WITH_STONES ? 4 : bits == BITS_WITH_STONES - 1 ? 2 : 1;
  int rows = (int)(value < most ? value : most);
  assert(rows > 0);
  return rows;
}

static int bundle_width(Grid *grid, Stones value) {
  if (!grid->with_stones)
    return width_of(&grid->canvas, number(grid->canvas.n, value), DIGIT) + 13;
  return (int)value / rows_in(grid, value) * STONE_PITCH + BUNDLE_PADDING;
}

// Of a bundle that the heap loses, `regrouped` stones form smaller bundles and the rest are taken.
static void draw_stones(Grid *grid, int x, int y, Stones value, bool stays, Stones regrouped) {
  Canvas *canvas = &grid->canvas;
  int rows = rows_in(grid, value), across = (int)value / rows;
  if (!grid->with_stones) {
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
static void draw_link(Grid *grid, const Column *column, int x, size_t upper, size_t lower) {
  const Move *move = grid->move;
  bool blocked = move && move->heap > upper && move->heap < lower && move->from & column->value;
  int side = blocked ? x + bundle_width(grid, column->value) / 2 + 3 : x;
  int top = row_middle(grid, upper), bottom = row_middle(grid, lower);
  draw_line(&grid->canvas, INK_LINK, side, top - 1, side, bottom + 1);
  for (int y = top; blocked && y <= bottom; y += bottom - top)
    draw_line(&grid->canvas, INK_LINK, x, y, side, y);
}

static void draw_column(Grid *grid, const Column *column, int x) {
  Canvas *canvas = &grid->canvas;
  const Move *move = grid->move;
  bool leading = column == grid->pairing->leading;
  int width = bundle_width(grid, column->value), bottom = sum_middle(grid);
  draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, HEADER_HEIGHT / 2,
            number(canvas->n, column->value));
  for (size_t i = 0; i < column->ones.count; i++) {
    size_t heap = column->ones.items[i];
    int y = row_middle(grid, heap);
    Ink ink = INK_PAIRED;
    if (column->odd && i + 1 == column->ones.count)
      ink = leading ? INK_LEADING : INK_UNPAIRED;
    else if (move && move->heap == heap && !(move->from & column->value))
      ink = INK_CHANGED;
    if (i % 2)
      draw_link(grid, column, x, column->ones.items[i - 1], heap);
    draw_box(canvas, ink, x, y, width, rows_in(grid, column->value) * STONE_PITCH + BUNDLE_PADDING,
             14);
    draw_stones(grid, x, y, column->value, true, 0);
  }
  if (move && move->from & ~move->to & column->value) {
    bool highest = (move->from ^ move->to) / 2 < column->value;
    draw_stones(grid, x, row_middle(grid, move->heap), column->value, false,
                highest ? move->to & ~move->from : 0);
  }
  draw_text(canvas, leading ? INK_ACCENT : INK_NUMBER, ANCHOR_MIDDLE, x, bottom,
            number(canvas->n, column->odd));
  if (column->odd)
    draw_band(canvas, leading ? "odd leading" : "odd", x - width / 2 - 5, 1, x + width / 2 + 5,
              bottom + 14);
}

static void draw_digits_and_sum(Grid *grid, int x) {
  Canvas *canvas = &grid->canvas;
  Narrator *n = canvas->n;
  const Pairing *pairing = grid->pairing;
  size_t count = pairing->position.count, bits = pairing->columns.count;
  int width = bits <= BITS_SPELT ? x + (int)bits * DIGIT + GAP : x, bottom = sum_middle(grid);
  for (size_t heap = 0; heap <= count; heap++) {
    int y = heap < count ? row_middle(grid, heap) : bottom;
    int reach = heap < count ? grid->pitch / 2 - 2 : NAME_HEIGHT / 2 - 2;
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
  Grid grid = {new_canvas(n), pairing, move, pairing->columns.count <= BITS_WITH_STONES, 0};
  grid.pitch = rows_in(&grid, pairing->columns.items[0].value) * STONE_PITCH + BUNDLE_PADDING + GAP;
  int x =
      draw_row_names(&grid.canvas, pairing->position, cut_of(n, move), HEADER_HEIGHT, grid.pitch);
  EACH (column, pairing->columns) {
    int width = bundle_width(&grid, column->value);
    draw_column(&grid, column, x + width / 2);
    x += width + (grid.with_stones ? GAP : GAP / 2);
  }
  draw_digits_and_sum(&grid, x);
  const char *caption = pairing->sum ? "figure.unpaired" : "figure.paired";
  if (move)
    caption = !grid.with_stones        ? "figure.after_large"
              : move->to & ~move->from ? "figure.after_split"
                                       : "figure.after";
  Node *state = SAY(n, "figure.pairing", CONTENT("bundles", bundle_sums(n, pairing)),
                    NUMBER("n", pairing->sum));
  return finish_figure(&grid.canvas, with_move(n, state, move), SAY(n, caption));
}

static int piece_x(int left, int index, bool in_fives) {
  int across = index % STONES_IN_ROW;
  return left + across * STONE_PITCH + (in_fives ? across / 5 * 6 : 0);
}

Node *rows_figure(Narrator *n, Position position, const Cut *cut, const DrawPiece *pieces,
                  Node *description) {
  Stones most = position.heaps[census_of(position).largest];
  if (!wants_figures(n) || position.count > FEW_HEAPS || most > STONES_DRAWN || most == 0)
    return NULL;
  Canvas canvas = new_canvas(n);
  int line = STONE_PITCH;
  for (size_t heap = 0; pieces && heap < position.count; heap++)
    line = pieces[heap] == draw_stone ? line : TALL_PIECE;
  int pitch = larger(NAME_HEIGHT, ((int)(most - 1) / STONES_IN_ROW + 1) * line + GAP);
  int left = draw_row_names(&canvas, position, cut, 0, pitch) + STONE_RADIUS;
  for (size_t heap = 0; heap < position.count; heap++) {
    DrawPiece draw_piece = pieces ? pieces[heap] : draw_stone;
    int count = (int)position.heaps[heap];
    int top = (int)heap * pitch + pitch / 2 - (count - 1) / STONES_IN_ROW * line / 2;
    for (int i = 0; i < count; i++) {
      int x = piece_x(left, i, draw_piece == draw_stone), y = top + i / STONES_IN_ROW * line;
      bool is_past_cut = cut && cut->heap == heap && (Stones)i >= cut->first;
      bool taken = is_past_cut && (Stones)i < cut->first + cut->count;
      draw_piece(&canvas, x, y, !taken, taken);
      if (is_past_cut && !cut->count && (Stones)i == cut->first)
        draw_line(&canvas, INK_CROSS, x - STONE_PITCH / 2, y - 12, x - STONE_PITCH / 2, y + 12);
      canvas.figure->width = larger(canvas.figure->width, x + GAP);
    }
  }
  canvas.figure->height = (int)position.count * pitch;
  return finish_figure(&canvas, description, cut ? SAY(n, cut->caption) : NULL);
}

Node *heaps_figure(Narrator *n, Position position, const Move *move) {
  Node *shown = move ? position_after(n, position, *move) : position_node(n, position);
  Node *description = with_move(n, SAY(n, "figure.heaps", CONTENT("position", shown)), move);
  return rows_figure(n, position, cut_of(n, move), NULL, description);
}

Node *large_type(Narrator *n, Node *text) {
  Node *section = node_new(n->arena, (Node){NODE_SECTION, .section.role = ROLE_POSITION});
  add_paragraph(n->arena, section, text);
  return section;
}

Node *stage_position(Narrator *n, Position position, const Move *move) {
  if (!has_slides(n))
    return NULL;
  Node *figure = n->options.is_example ? NULL : heaps_figure(n, position, move);
  if (figure)
    return stage_exhibit(n, figure);
  return stage_exhibit(
      n, large_type(n, move ? position_after(n, position, *move) : position_node(n, position)));
}

Node *draw_move(Narrator *n, Position position, const Move *move) {
  Node *figure = is_brief(n) ? NULL : heaps_figure(n, position, move);
  return figure ? add_exhibit(n, figure) : stage_position(n, position, move);
}
