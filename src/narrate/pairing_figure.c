#include "narrate/pairing_figure.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"

enum {
  BUNDLE_PADDING = 11,
  BITS_SPELT = 4,       // above this there is no room for the binary numerals
  BITS_WITH_STONES = 5, // above this a bundle shows its size
  BITS_DRAWN = 8,
  SUM_HEIGHT = 28,
};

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
  return HEADER_HEIGHT + (int)grid->pairing->position.count * grid->pitch + SUM_HEIGHT / 2 + 2;
}

static int lower_edge(const Grid *grid) {
  return sum_middle(grid) + (grid->move ? SUM_HEIGHT : -SUM_HEIGHT) / 2;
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
  bool leading = move && column == grid->pairing->leading;
  int width = bundle_width(grid, column->value);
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
  if (move)
    draw_text(canvas, leading ? INK_ACCENT : INK_NUMBER, ANCHOR_MIDDLE, x, sum_middle(grid),
              number(canvas->n, column->odd));
  if (column->odd)
    draw_band(canvas, leading ? "odd leading" : "odd", x - width / 2 - 5, 1, x + width / 2 + 5,
              lower_edge(grid) - 2);
}

static void draw_digits_and_sum(Grid *grid, int x) {
  Canvas *canvas = &grid->canvas;
  Narrator *n = canvas->n;
  const Pairing *pairing = grid->pairing;
  size_t count = pairing->position.count, bits = pairing->columns.count;
  int width = bits <= BITS_SPELT ? x + (int)bits * DIGIT + GAP : x, bottom = sum_middle(grid);
  for (size_t heap = 0; heap < count + (grid->move != NULL); heap++) {
    int y = heap < count ? row_middle(grid, heap) : bottom;
    int reach = heap < count ? grid->pitch / 2 - 2 : SUM_HEIGHT / 2 - 2;
    Stones value = heap < count ? pairing->position.heaps[heap] : pairing->sum;
    if (bits <= BITS_SPELT)
      draw_text(canvas, INK_NUMBER, ANCHOR_END, width - 4, y,
                text_node(n->arena, binary_digits(n->arena, value, bits)));
    draw_band(canvas, heap < count ? row_part(n, heap) : "sum", 0, y - reach, width, y + reach);
  }
  canvas->figure->width = width;
  canvas->figure->height = lower_edge(grid);
  if (!grid->move)
    return;
  draw_line(canvas, INK_RULE, 0, bottom - SUM_HEIGHT / 2, width, bottom - SUM_HEIGHT / 2);
}

// Returns where they end.
static int draw_row_names(Grid *grid) {
  Canvas *canvas = &grid->canvas;
  Position position = grid->pairing->position;
  Node *sum = SAY(canvas->n, "table.sum");
  int right = grid->move ? width_of(canvas, sum, LABEL_LETTER) + 4 : 0;
  Row rows[FEW_HEAPS];
  for (size_t heap = 0; heap < position.count; heap++) {
    rows[heap] = heap_row(canvas->n, position, heap, grid->move);
    right = larger(right, width_of_size(canvas, &rows[heap]));
  }
  for (size_t heap = 0; heap < position.count; heap++)
    draw_size(canvas, &rows[heap], right, row_middle(grid, heap));
  if (grid->move)
    draw_text(canvas, INK_LABEL, ANCHOR_END, right, sum_middle(grid), sum);
  return right + GAP;
}

static const char *caption_of(const Grid *grid) {
  const Move *move = grid->move;
  if (move)
    return !grid->with_stones       ? "figure.after_large"
           : move->to & ~move->from ? "figure.after_split"
                                    : "figure.after";
  EACH (column, grid->pairing->columns)
    if (column->ones.count > 1)
      return grid->pairing->sum ? "figure.unpaired" : "figure.paired";
  return "figure.no_pairs";
}

Node *pairing_figure(Narrator *n, const Pairing *pairing, const Move *move) {
  if (!wants_figures(n) || pairing->position.count > FEW_HEAPS ||
      !(move || census_of(pairing->position).stones) || pairing->columns.count > BITS_DRAWN)
    return NULL;
  Grid grid = {new_canvas(n), pairing, move, pairing->columns.count <= BITS_WITH_STONES, 0};
  grid.pitch = rows_in(&grid, pairing->columns.items[0].value) * STONE_PITCH + BUNDLE_PADDING + GAP;
  int x = draw_row_names(&grid);
  EACH (column, pairing->columns) {
    int width = bundle_width(&grid, column->value);
    draw_column(&grid, column, x + width / 2);
    x += width + (grid.with_stones ? GAP : GAP / 2);
  }
  draw_digits_and_sum(&grid, x);
  Node *state = SAY(n, "figure.pairing", CONTENT("bundles", bundle_sums(n, pairing)),
                    NUMBER("n", pairing->sum));
  return finish_figure(&grid.canvas, move_described(n, state, move), SAY(n, caption_of(&grid)));
}
