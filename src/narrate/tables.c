#include "narrate/tables.h"

#include "base/random.h"
#include "doc/plain.h"
#include "narrate/phrases.h"

enum { STONES_SHOWN = 30, REPLIES_IN_COLUMN = 8 };

static void put_cells(Buffer *text, const Node *node) {
  if (node->kind == NODE_CELL) {
    put_plain(text, node);
    put_char(text, '|');
    return;
  }
  EACH (child, node->children)
    put_cells(text, *child);
}

bool is_printed(Narrator *n, const Node *table) {
  if (!n->options.told->is_shared || n->options.is_example)
    return false;
  Buffer text = {.arena = n->arena};
  put_cells(&text, table);
  return !is_news(n, key_of(n, "table", decimal(hash_bytes(text.data, text.size)).digits));
}

Node *add_table_once(Narrator *n, Node *table) {
  if (!is_printed(n, table))
    return add_exhibit(n, table);
  ASIDE(n, NULL, "table.above");
  stage_exhibit(n, table);
  return table;
}

void add_move_table(Narrator *n, const Step *first) {
  Node *table = add_exhibit(n, add_table(n->arena, &(Node){0}, "lrrr"));
  ADD_ROW(n->arena, table, heap_heading(n), SAY(n, "table.stones"), SAY(n, "table.take"),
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

// For a frame: positions alone, one reply each, and in two halves side by side.
static Node *short_reply_table(Narrator *n, const Step *first) {
  size_t count = 0;
  EACH_IN_RUN (step, n, first)
    count++;
  size_t halves = count > REPLIES_IN_COLUMN ? 2 : 1, rows = (count + halves - 1) / halves;
  Node *table = add_table(n->arena, &(Node){0}, halves == 2 ? "llll" : "ll");
  for (size_t i = 0; i <= rows; i++) {
    Node *row = add_row(n->arena, table, (Node *const[]){NULL});
    for (size_t half = 0; half < halves; half++) {
      const Reply *reply = i && half * rows + i <= count ? &first[half * rows + i - 1].reply : NULL;
      Position opened =
          reply ? after_move(n->arena, n->trace->position, reply->opening) : (Position){0};
      add_cell(n->arena, row,
               !i      ? SAY(n, "table.opened")
               : reply ? position_node(n, opened)
                       : NULL);
      add_cell(
          n->arena, row,
          !i ? SAY(n, "table.replied")
          : reply && reply->answers.count
              ? styled(n->arena, STYLE_STRONG, position_after(n, opened, *reply->answers.items))
              : NULL);
    }
  }
  return table;
}

void add_reply_table(Narrator *n, const Step *first) {
  Node *table = add_table(n->arena, &(Node){0}, is_small(n) ? "llrl" : "lrl");
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.opening"));
  if (is_small(n))
    add_cell(n->arena, row, SAY(n, "table.position"));
  add_cell(n->arena, row, SAY(n, "table.sum_header"));
  add_cell(n->arena, row, SAY(n, "table.answers"));
  EACH_IN_RUN (step, n, first)
    add_reply(n, table, step);
  add_table_once(n, table);
  if (n->cue && is_small(n))
    n->cue->exhibit = short_reply_table(n, first);
}

void add_heap_table(Narrator *n, Node *parent, Position position) {
  bool drawn = position.heaps[census_of(position).largest] <= STONES_SHOWN;
  Node *table = add_table(n->arena, parent, drawn ? "lrl" : "lr");
  Node *row = ADD_ROW(n->arena, table, heap_heading(n), SAY(n, "table.count"));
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
