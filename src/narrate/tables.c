#include "narrate/tables.h"

#include "doc/plain.h"
#include "narrate/phrases.h"

// With many bits a cell holds a group of them, and a table as many groups as fit on a page.
enum { GROUP_BITS = 8, GROUPS_IN_TABLE = 4, NAMED_COLUMNS = 4, STONES_SHOWN = 30 };

// Columns of the pairing, from `first` up to but not including `end`.
typedef struct {
  const Column *first, *end;
} Group;

typedef LIST(Group) Groups;

static bool is_leading(const Narrator *n, const Column *column) {
  return column == n->trace->pairing->leading && first_step(n->trace, STEP_HIGHEST_UNPAIRED_BIT);
}

static Node *digit_node(Narrator *n, const Column *column, bool one, bool unpaired) {
  Mark mark = !one                    ? MARK_FAINT
              : is_leading(n, column) ? MARK_LEADING
              : unpaired              ? MARK_UNPAIRED
                                      : MARK_NONE;
  Node *digit = text_node(n->arena, one ? "1" : "0");
  return mark == MARK_NONE ? digit : wrap(n->arena, (Node){NODE_MARK, .mark = mark}, digit);
}

static Node *column_header(Narrator *n, Group group) {
  Slot first = column_slot(n, "n", group.first->value);
  first.in_digits |= n->trace->pairing->columns.count > NAMED_COLUMNS;
  if (group.end == group.first + 1)
    return SAY(n, "column.header", first);
  return SAY(n, "column.range", first, column_slot(n, "last", group.end[-1].value));
}

// `heap` is the number of heaps for the row of the sum.
static void add_digits(Narrator *n, Node *row, Group group, size_t heap) {
  const Pairing *pairing = n->trace->pairing;
  bool is_sum = heap == pairing->position.count, single = group.end == group.first + 1;
  Stones value = is_sum ? pairing->sum : pairing->position.heaps[heap];
  Node *cell = add_cell(n->arena, row, NULL);
  Buffer run = {.arena = n->arena};
  cell->part = single && group.first->odd ? "odd" : NULL;
  for (const Column *column = group.first; column < group.end; column++) {
    bool one = value & column->value;
    if (column > group.first && (group.end - column) % 4 == 0)
      put(&run, NBSP);
    if (is_leading(n, column))
      cell->part = "odd leading";
    if (!single && !(one && is_leading(n, column))) {
      put_char(&run, one ? '1' : '0');
      continue;
    }
    if (run.size)
      append(n->arena, cell, text_node(n->arena, run.data));
    run = (Buffer){.arena = n->arena};
    append(n->arena, cell,
           digit_node(n, column, one, column->odd && (is_sum || LAST(column->ones) == heap)));
  }
  if (run.size)
    append(n->arena, cell, text_node(n->arena, run.data));
}

static void add_groups(Narrator *n, Groups groups) {
  const Pairing *pairing = n->trace->pairing;
  Buffer alignments = {.arena = n->arena};
  put(&alignments, "lr");
  put_repeated(&alignments, has_many_bits(n) ? "r" : "c", groups.count);
  Node *table = add_table(n->arena, end_paragraph(n), alignments.data);
  table->part = groups.items[0].first == pairing->columns.items ? "board" : NULL;
  show_board(n, table->part ? table : NULL);
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.heap"), SAY(n, "table.decimal"));
  EACH (group, groups)
    add_cell(n->arena, row, column_header(n, *group));
  for (size_t heap = 0; heap <= pairing->position.count; heap++) {
    bool is_sum = heap == pairing->position.count;
    Node *name = is_sum ? SAY(n, "table.sum")
                        : SAY(n, "heap.ordinal", {"n", heap + 1, .in_digits = has_many_heaps(n)});
    row = ADD_ROW(n->arena, table, name,
                  number(n, is_sum ? pairing->sum : pairing->position.heaps[heap]));
    row->row.is_total = is_sum;
    row->part = is_sum ? "sum" : row_part(n, heap);
    EACH (group, groups)
      add_digits(n, row, *group, heap);
  }
}

void add_binary_table(Narrator *n) {
  const Column *column = n->trace->pairing->columns.items,
               *end = column + n->trace->pairing->columns.count;
  Groups groups = {0};
  while (column < end) {
    Group group = {column, column + (has_many_bits(n) ? (end - column - 1) % GROUP_BITS + 1 : 1)};
    PUSH(n->arena, groups, group);
    column = group.end;
    if (column == end || (has_many_bits(n) && groups.count == GROUPS_IN_TABLE)) {
      add_groups(n, groups);
      groups.count = 0;
    }
  }
}

void add_count_table(Narrator *n) {
  Node *table = add_table(n->arena, end_paragraph(n), "lrc");
  table->part = "board";
  ADD_ROW(n->arena, table, SAY(n, "table.column"), SAY(n, "table.ones"), SAY(n, "table.digit"));
  EACH (column, n->trace->pairing->columns) {
    Node *row = ADD_ROW(n->arena, table, column_header(n, (Group){column, column + 1}),
                        number(n, column->ones.count), digit_node(n, column, column->odd, true));
    row->part = is_leading(n, column) ? "odd leading" : column->odd ? "odd" : NULL;
  }
}

void add_move_table(Narrator *n, const Step *first) {
  Node *table = add_table(n->arena, end_paragraph(n), "lrrr");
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
  Node *row = ADD_ROW(
      n->arena, table,
      text_node(n->arena, plain_text(n->arena, move_phrase(n, "move.short", reply->opening))));
  if (is_small(n))
    add_cell(n->arena, row, position_after(n, n->trace->position, reply->opening));
  add_cell(n->arena, row, number(n, reply->sum));
  add_cell(n->arena, row, text_node(n->arena, plain_text(n->arena, answers)));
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
