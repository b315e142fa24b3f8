#include "narrate/tables.h"

#include "doc/plain.h"
#include "narrate/phrases.h"

enum { STONES_SHOWN = 30 };

void add_move_table(Narrator *n, const Step *first) {
  Node *table = add_table(n->arena, end_paragraph(n), "lrrr");
  show_exhibit(n, table);
  ADD_ROW(n->arena, table, SAY(n, "table.heap"), SAY(n, "table.stones"), SAY(n, "table.take"),
          SAY(n, "table.leave"));
  EACH_IN_RUN (step, n, first) {
    Move move = step->reduction.move;
    Node *row = ADD_ROW(n->arena, table, number(n, move.heap + 1), number(n, move.from),
                        number(n, move.from - move.to), number(n, move.to));
    row->step = step->id;
    row->row.sentence = plain_text(
        n->arena, SAY(n, "moves.item_short", CONTENT("move", move_phrase(n, "move.ours", move))));
  }
}

static void add_reply(Narrator *n, Node *table, const Step *step) {
  const Reply *reply = &step->reply;
  Node *answers = move_choices(n, "move.short", reply->answers);
  if (reply->endgame)
    answers = SAY(n, "replies.endgame_cell", CONTENT("answers", answers));
  Node *row = ADD_ROW(n->arena, table, move_phrase(n, "move.short", reply->opening));
  row->children.items[0]->cell.names_row = false; // so that it may wrap
  if (is_small(n))
    add_cell(n->arena, row, position_after(n, n->trace->position, reply->opening));
  add_cell(n->arena, row, number(n, reply->sum));
  add_cell(n->arena, row, answers);
  if (reply->worked)
    return;
  row->step = step->id;
  row->row.sentence =
      plain_text(n->arena, SAY(n, "replies.row",
                               CONTENT("opening", move_phrase(n, "move.theirs", reply->opening)),
                               CONTENT("answers", move_choices(n, "move.theirs", reply->answers))));
}

void add_reply_table(Narrator *n, const Step *first) {
  Node *table = add_table(n->arena, end_paragraph(n), is_small(n) ? "llrl" : "lrl");
  show_exhibit(n, table);
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.opening"));
  if (is_small(n))
    add_cell(n->arena, row, SAY(n, "table.position"));
  add_cell(n->arena, row, SAY(n, "table.sum_header"));
  add_cell(n->arena, row, SAY(n, "table.answers"));
  EACH_IN_RUN (step, n, first)
    add_reply(n, table, step);
}

void add_heap_table(Narrator *n, Node *parent, Position position) {
  bool drawn = position.heaps[census_of(position).largest] <= STONES_SHOWN;
  Node *table = add_table(n->arena, parent, drawn ? "lrl" : "lr");
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.heap"), SAY(n, "table.count"));
  if (drawn)
    add_cell(n->arena, row, SAY(n, "table.stones"));
  for (size_t heap = 0; heap < position.count; heap++) {
    row = ADD_ROW(n->arena, table, number(n, heap + 1), number(n, position.heaps[heap]));
    Buffer stones = {.arena = n->arena};
    for (Stones i = 0; drawn && i < position.heaps[heap]; i++)
      put(&stones, i && i % 5 == 0 ? NBSP "●" : "●");
    if (drawn)
      add_cell(n->arena, row, text_node(n->arena, buffer_text(&stones)));
  }
}
