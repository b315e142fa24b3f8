#include "narrate/drawing/row.h"

#include "narrate/formulas.h"

enum {
  PIECES_IN_LINE = 15,
  PIECES_DRAWN = 45,
  FIRST_PIECES = 5, // these two of a longer row
  LAST_PIECES = 8,
  GAP_AFTER_FIVE = 6,
  ROW_GAP = 12,
  // To point at:
  PIECES_POINTED_AT = 60,
  PART_NAME_ROOM = 14,
  PIECE_ROOM = 26,
  GAP_ROOM = 20,
  LINE_ROOM = 30,
  SPOTS_OF_HEAP = 2 * PIECES_POINTED_AT,
};

const Counter stone_counter = {draw_stone, STONE_PITCH, .in_fives = true};

Cut cut_of(Move move) {
  return (Cut){move.parts.count > 1 ? *move.parts.items->numbers : move.to, taken_by(move)};
}

static int piece_x(int place, bool in_fives) {
  int across = place % PIECES_IN_LINE;
  return STONE_PITCH / 2 + across * STONE_PITCH + (in_fives ? across / 5 * GAP_AFTER_FIVE : 0);
}

bool draw_row(Canvas *canvas, Stones size, const Counter *piece, const Cut *cut) {
  bool is_long = size > PIECES_DRAWN;
  canvas->figure->is_tedious = size > PIECES_IN_LINE;
  if (is_long && cut && cut->first < size - LAST_PIECES)
    return false;
  int places = is_long ? PIECES_IN_LINE : (int)size;
  for (int place = 0; place < places; place++) {
    int x = piece_x(place, piece->in_fives && !is_long);
    int y = place / PIECES_IN_LINE * piece->height + piece->height / 2;
    bool is_late = is_long && place >= FIRST_PIECES;
    Stones index = is_late ? size - (Stones)(places - place) : (Stones)place;
    bool taken = cut && index >= cut->first && index < cut->first + cut->count;
    if (!is_late || place >= places - LAST_PIECES)
      piece->draw(canvas, x, y, !taken, taken);
    else if (place == FIRST_PIECES)
      draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, x + STONE_PITCH / 2, y - 3,
                text_node(canvas->n->arena, "…"));
    if (cut && !cut->count && index == cut->first)
      draw_line(canvas, INK_CROSS, x - STONE_PITCH / 2, larger(y - 12, 0), x - STONE_PITCH / 2,
                y + 12);
    extend_to(canvas, x + GAP, y + piece->height / 2);
  }
  if (cut)
    canvas->legend = cut->count ? "picture.taken" : "picture.cut";
  return true;
}

Stones piece_spot(Stones piece) {
  return 2 * piece;
}

Stones gap_spot(Stones gap) {
  return 2 * gap - 1;
}

Stones spot_in_part(Stones spot, Stones offset) {
  return spot + piece_spot(offset);
}

// What splits has room above for the numbers of its parts.
static int line_room(const Touch *touch) {
  return LINE_ROOM + (touch->start.game->splits ? PART_NAME_ROOM : 0);
}

bool draw_row_of_spots(Canvas *canvas, Stones size, const Counter *piece, bool has_gaps) {
  const Touch *touch = canvas->touch;
  if (*touch->start.numbers > PIECES_POINTED_AT)
    return false;
  int gap = has_gaps ? GAP_ROOM : 0, pitch = PIECE_ROOM + gap, line = line_room(touch);
  int places = larger(1, (int)*touch->start.numbers);
  int in_line = (int)in_even_lines(touch, (size_t)places, pitch);
  extend_to(canvas, in_line * pitch, (1 + (places - 1) / in_line) * line);
  for (Stones place = touch->offset; place < touch->offset + size; place++) {
    int x = (int)place % in_line * pitch, y = ((int)place / in_line + 1) * line - LINE_ROOM;
    piece->draw(canvas, x + PIECE_ROOM / 2, y + LINE_ROOM / 2, true, false);
    mark_spot(canvas, piece_spot(place), x, y, x + PIECE_ROOM, y + LINE_ROOM);
    if (has_gaps && place + 1 < touch->offset + size)
      mark_spot(canvas, gap_spot(place + 1), x + PIECE_ROOM, y, x + pitch, y + LINE_ROOM);
    else if (has_gaps && place + 1 < (Stones)places)
      draw_line(canvas, INK_RULE, x + pitch - gap / 2, y + 3, x + pitch - gap / 2,
                y + LINE_ROOM - 3);
  }
  return true;
}

static bool draw_heap_of_spots(Canvas *row, const Touch *whole, size_t heap, Stones size,
                               int left) {
  row->touch = &(Touch){whole->width - left, {whole->start.game, &whole->start.numbers[heap], 1}};
  bool is_drawn = draw_row_of_spots(row, size, &stone_counter, false);
  row->touch = NULL;
  return is_drawn;
}

bool draw_heaps(Canvas *canvas, Numbers sizes, const Stones *after) {
  Narrator *n = canvas->n;
  int left = 0, top = 4;
  const Touch *touch = canvas->touch;
  const Stones *largest = touch ? touch->start.numbers : sizes.items;
  for (size_t heap = 0; heap < sizes.count; heap++)
    left = larger(left, width_of(canvas, number(n, largest[heap]), DIGIT) + GAP);
  for (size_t heap = 0; heap < sizes.count; heap++) {
    Canvas row = new_canvas(n);
    Stones size = sizes.items[heap];
    bool has_moved = after && after[heap] < size;
    Cut cut = has_moved ? (Cut){after[heap], size - after[heap]} : (Cut){0};
    if (!(touch ? draw_heap_of_spots(&row, touch, heap, size, left)
                : draw_row(&row, size, &stone_counter, has_moved ? &cut : NULL)))
      return false;
    int line = touch ? LINE_ROOM : STONE_PITCH;
    int bottom = top + larger(line, row.figure->height);
    draw_text(canvas, INK_NUMBER, ANCHOR_END, left - GAP + 2, top + line / 2, number(n, size));
    paste(canvas, row.figure, left, top);
    EACH (spot, row.spots)
      mark_spot(canvas, heap * SPOTS_OF_HEAP + spot->id, left + spot->x, top + spot->y,
                left + spot->x2, top + spot->y2);
    draw_band(canvas, with_move_part(n, row_part(n, heap), has_moved), 0, top - 4,
              left + row.figure->width, bottom + 4);
    extend_to(canvas, left, bottom + 4);
    top = bottom + ROW_GAP;
  }
  if (after)
    canvas->legend = "picture.taken";
  return sizes.count <= FEW_HEAPS;
}

Numbers stones_pointed_at(Arena *arena, Numbers sizes, const Stones *after) {
  Numbers spots = {0};
  for (size_t heap = 0; heap < sizes.count; heap++)
    if (after[heap] < sizes.items[heap])
      PUSH(arena, spots, heap * SPOTS_OF_HEAP + piece_spot(after[heap]));
  return spots;
}

void draw_coin(Canvas *canvas, int x, int y, bool is_head) {
  draw(canvas, (Shape){SHAPE_DISC, is_head ? INK_SOLID : INK_PLAIN, x, y, .radius = COIN_RADIUS});
  draw_text(canvas, is_head ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y,
            text_node(canvas->n->arena, is_head ? "H" : "T"));
}
