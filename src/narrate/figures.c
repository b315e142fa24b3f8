#include "narrate/figures.h"

#include "narrate/drawing/row.h"
#include "narrate/phrases.h"

enum { NAME_HEIGHT = 40, NOTE_HEIGHT = 20 };

int draw_row_name(Canvas *canvas, Node *name, const Row *row, int y) {
  draw_text(canvas, INK_LABEL, ANCHOR_START, 4, y - 8, name);
  draw_text(canvas, row->has_moved ? INK_ACCENT : INK_NUMBER, ANCHOR_START, 4, y + 8, row->size);
  return larger(width_of(canvas, name, LABEL_LETTER), width_of(canvas, row->size, DIGIT));
}

static int height_of(const Row *row) {
  return larger(NAME_HEIGHT, row->drawing->height + (row->note ? NOTE_HEIGHT : 0) + GAP);
}

Node *rows_figure(Narrator *n, const char *noun, const Row *rows, size_t count, Node *description,
                  Node *caption) {
  Canvas canvas = new_canvas(n);
  int left = 0, top = 0;
  for (size_t i = 0; i < count; top += height_of(&rows[i++])) {
    Node *name = SAY(n, key_for_noun(n->arena, count == 1 ? "heap.lone" : "heap.label", noun),
                     NUMBER("n", i + 1));
    left =
        larger(left, draw_row_name(&canvas, name, &rows[i], top + height_of(&rows[i]) / 2) + GAP);
  }
  *canvas.figure = (Figure){left, top, canvas.figure->shapes};
  top = 0;
  for (const Row *row = rows; row < rows + count; top += height_of(row++)) {
    int note = row->note ? NOTE_HEIGHT : 0,
        y = top + (height_of(row) - row->drawing->height + note) / 2;
    paste(&canvas, row->drawing, left, y);
    if (!row->note)
      continue;
    draw_text(&canvas, INK_LABEL, ANCHOR_START, left + 2, y - note / 2 - 1, row->note);
    canvas.figure->width =
        larger(canvas.figure->width, left + width_of(&canvas, row->note, LABEL_LETTER));
  }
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
  return rows_figure(n, "heap", rows, position.count,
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
  return figure ? add_exhibit(n, figure) : stage_position(n, position, move);
}
