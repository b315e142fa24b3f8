#include "narrate/games/classic_boards.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"

enum { SQUARE = 26, ROWS_DRAWN = 12, COLUMNS_DRAWN = 24, ROW_GAP = 12 };

bool draw_heaps(Canvas *canvas, Numbers sizes, const Stones *after) {
  int left = 0, top = 4;
  EACH (size, sizes)
    left = larger(left, width_of(canvas, number(canvas->n, *size), DIGIT) + GAP);
  for (size_t heap = 0; heap < sizes.count; heap++) {
    Canvas row = new_canvas(canvas->n);
    Stones size = sizes.items[heap];
    if (!draw_row(&row, size, draw_stone,
                  after && after[heap] < size ? &(Cut){after[heap], size - after[heap]} : NULL))
      return false;
    draw_text(canvas, INK_NUMBER, ANCHOR_END, left - GAP + 2, top + STONE_PITCH / 2,
              number(canvas->n, size));
    paste(canvas, row.figure, left, top);
    top += larger(STONE_PITCH, row.figure->height) + ROW_GAP;
  }
  canvas->figure->height = top - ROW_GAP + 4;
  return sizes.count <= FEW_HEAPS;
}

bool draw_several_heaps(Canvas *canvas, State heaps, const Move *move) {
  return draw_heaps(canvas, (Numbers){(Stones *)heaps.numbers, heaps.count},
                    move ? move->board->after.numbers : NULL);
}

bool draw_first_heap(Canvas *canvas, State heap, const Move *move) {
  return draw_several_heaps(canvas, (State){heap.game, heap.numbers, 1}, move);
}

int square_of_bar(Stones row, Stones column) {
  return (int)((row - 1) * COLUMNS_DRAWN + column);
}

bool draw_bar(Canvas *canvas, State bar, const Move *move) {
  if (bar.count > ROWS_DRAWN || *bar.numbers > COLUMNS_DRAWN)
    return false;
  for (Stones row = 1; row <= bar.count; row++)
    for (Stones column = 1; column <= bar.numbers[row - 1]; column++) {
      int x = (int)column * SQUARE - SQUARE / 2 + 2, y = (int)row * SQUARE - SQUARE / 2 + 2;
      bool is_eaten = move && row >= move->from && column >= move->to,
           is_poison = row == 1 && column == 1;
      draw_box(canvas,
               is_poison  ? INK_SOLID
               : is_eaten ? INK_HOLLOW
                          : INK_PAIRED,
               x, y, SQUARE - 2, SQUARE - 2, 3);
      if (is_poison)
        draw_text(canvas, INK_REVERSED, ANCHOR_MIDDLE, x, y, text_node(canvas->n->arena, "!"));
      if (is_eaten)
        draw_cross(canvas, x, y, STONE_RADIUS);
      mark_spot(canvas, (Spot){square_of_bar(row, column), x - SQUARE / 2, y - SQUARE / 2,
                               x + SQUARE / 2, y + SQUARE / 2});
    }
  canvas->figure->width = (int)*bar.numbers * SQUARE + 4;
  canvas->figure->height = (int)bar.count * SQUARE + 4;
  return true;
}
