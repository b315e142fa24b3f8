#include "narrate/figures.h"

#include "narrate/drawing/row.h"
#include "narrate/phrases.h"

enum { LEAST_ROW_HEIGHT = 26, ROW_SPACE = 8, NOTE_HEIGHT = 20 };

int width_of_size(Canvas *canvas, const Row *row) {
  return width_of(canvas, row->size, DIGIT) + 4;
}

void draw_size(Canvas *canvas, const Row *row, int right, int y) {
  draw_text(canvas, row->has_moved ? INK_ACCENT : INK_NUMBER, ANCHOR_END, right, y, row->size);
}

static int note_height(const Row *row) {
  return row->note ? NOTE_HEIGHT : 0;
}

static int height_of(const Row *row) {
  return note_height(row) + larger(LEAST_ROW_HEIGHT, row->drawing->height + ROW_SPACE);
}

Node *rows_figure(Narrator *n, const Row *rows, size_t count, Node *description, Node *caption) {
  Canvas canvas = new_canvas(n);
  int right = 0, top = 0;
  for (const Row *row = rows; row < rows + count; row++)
    right = larger(right, width_of_size(&canvas, row));
  for (const Row *row = rows; row < rows + count; top += height_of(row++)) {
    int middle = top + (note_height(row) + height_of(row)) / 2;
    draw_size(&canvas, row, right, middle);
    paste(&canvas, row->drawing, right + GAP, middle - row->drawing->height / 2);
    if (!row->note)
      continue;
    draw_text(&canvas, INK_LABEL, ANCHOR_START, 4, top + NOTE_HEIGHT / 2 + 3, row->note);
    extend_to(&canvas, 8 + width_of(&canvas, row->note, LABEL_LETTER), 0);
  }
  extend_to(&canvas, right + GAP, top);
  top = 0;
  for (size_t i = 0; i < count; top += height_of(&rows[i++]))
    draw_band(&canvas, with_move_part(n, row_part(n, i), rows[i].has_moved), 0, top + 1,
              canvas.figure->width, top + height_of(&rows[i]) - 1);
  return finish_figure(&canvas, description, caption);
}

Row heap_row(Narrator *n, Position position, size_t heap, const Move *move) {
  if (!move || move->heap != heap)
    return (Row){.size = number(n, position.heaps[heap])};
  return (Row){.size = SAY(n, "figure.change", NUMBER("from", move->from), NUMBER("to", move->to)),
               .has_moved = true};
}

Node *move_described(Narrator *n, Node *state, const Move *move) {
  if (!move)
    return state;
  return SAY(n, "figure.moved", CONTENT("move", move_phrase(n, "move.infinitive", *move)),
             CONTENT("state", state));
}

Node *heaps_figure(Narrator *n, Position position, const Move *move) {
  if (!wants_figures(n) || position.count > FEW_HEAPS || !census_of(position).stones)
    return NULL;
  Row rows[FEW_HEAPS];
  for (size_t heap = 0; heap < position.count; heap++) {
    Canvas canvas = new_canvas(n);
    rows[heap] = heap_row(n, position, heap, move);
    rows[heap].drawing = canvas.figure;
    if (!draw_row(&canvas, position.heaps[heap], &stone_counter,
                  move && move->heap == heap ? &(Cut){move->to, taken_by(*move)} : NULL))
      return NULL;
  }
  Node *shown = move ? position_after(n, position, *move) : position_node(n, position);
  return rows_figure(n, rows, position.count,
                     move_described(n, SAY(n, "figure.heaps", CONTENT("position", shown)), move),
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
  Node *figure = n->options.is_example ? NULL : heaps_figure(n, position, move);
  if (figure)
    return stage_exhibit(n, figure);
  return stage_exhibit(
      n, large_type(n, move ? position_after(n, position, *move) : position_node(n, position)));
}

Node *draw_position(Narrator *n, Position position, const Move *move) {
  Node *figure = move && (is_brief(n) || n->is_routine) ? NULL : heaps_figure(n, position, move);
  return figure ? offer_position(n, figure, position, move) : stage_position(n, position, move);
}

void note_drawn(Narrator *n, Position position) {
  n->options.told->drawn = position_hash(n->arena, position);
}

Node *offer_position(Narrator *n, Node *figure, Position position, bool has_move) {
  bool is_repeated = !has_move && n->options.told->drawn == position_hash(n->arena, position);
  if (figure->figure.drawing->is_tedious || is_repeated)
    return stage_exhibit(n, figure);
  if (!has_move)
    note_drawn(n, position);
  return add_exhibit(n, figure);
}

void tell_beside_figure(Narrator *n, Node *sentence) {
  Nodes blocks = end_paragraph(n)->children;
  if (!blocks.count || LAST(blocks)->kind != NODE_FIGURE) {
    tell(n, NULL, sentence);
    return;
  }
  add_paragraph(n->arena, LAST(blocks), sentence);
  add_to_cue(n, sentence);
}
