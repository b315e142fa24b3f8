#include "narrate/binary_table.h"

#include "narrate/phrases.h"

// With many bits a cell holds a group of them, and a table as many groups as fit on a page.
enum { GROUP_BITS = 8, GROUPS_IN_TABLE = 4, NAMED_COLUMNS = 3 };

typedef struct {
  Narrator *n;
  const Pairing *pairing;
  Progress progress;
  const char *corner, *numbers; // the keys of the first two headers
  Nodes names;                  // of the rows; the last is the nim-sum's
  bool by_column;               // slides point at each column by its value
  Stones flipped;               // columns to mark in place of the unpaired ones
  Stones lowest;                // column in which the nim-sum's digit is shown
} Layout;

// Columns of the pairing, from `first` up to but not including `end`.
typedef struct {
  const Column *first, *end;
} Group;

typedef LIST(Group) Groups;

static bool is_leading(const Layout *layout, const Column *column) {
  return layout->progress == WITH_LEADING && column == layout->pairing->leading;
}

static const char *part_of(const Layout *layout, const Column *column) {
  if (layout->by_column)
    return column_part(layout->n, column->value);
  if (layout->flipped)
    return layout->flipped & column->value ? "odd" : NULL;
  if (is_leading(layout, column))
    return "odd leading";
  return column->odd ? "odd" : NULL;
}

// `row` is the number of heaps for the row of the sum.
static Mark mark_of(const Layout *layout, const Column *column, size_t row, bool one) {
  bool is_sum = row == layout->pairing->position.count;
  if (layout->flipped)
    return is_sum && part_of(layout, column) ? MARK_UNPAIRED : MARK_NONE;
  if (!one)
    return has_many_bits(layout->n) ? MARK_NONE : MARK_FAINT;
  if (is_leading(layout, column))
    return MARK_LEADING;
  bool is_unpaired = column->odd && (is_sum || LAST(column->ones) == row);
  return is_unpaired && layout->progress >= WITH_UNPAIRED && !layout->by_column ? MARK_UNPAIRED
                                                                                : MARK_NONE;
}

static Node *digit_node(Narrator *n, Mark mark, bool one) {
  Node *digit = text_node(n->arena, one ? "1" : "0");
  return mark == MARK_NONE ? digit : wrap(n->arena, (Node){NODE_MARK, .mark = mark}, digit);
}

static Node *column_header(const Layout *layout, Group group) {
  Narrator *n = layout->n;
  Slot first = column_slot(n, "n", group.first->value);
  first.in_digits |= layout->pairing->columns.count > NAMED_COLUMNS;
  if (group.end == group.first + 1)
    return SAY(n, "column.header", first);
  return SAY(n, "column.range", first, column_slot(n, "last", group.end[-1].value));
}

static void flush_digits(Node *cell, Buffer *digits) {
  if (digits->size)
    append(digits->arena, cell, text_node(digits->arena, digits->data));
  *digits = (Buffer){.arena = digits->arena};
}

// A slide lights up a whole cell where it holds one digit, and otherwise the marked digits.
static void fill_cell(const Layout *layout, Node *cell, Group group, size_t row, Stones value) {
  Narrator *n = layout->n;
  bool single = group.end == group.first + 1;
  Buffer digits = {.arena = n->arena};
  bool is_sum = row == layout->pairing->position.count;
  cell->cell.is_blank = n->options.is_blank;
  cell->part = single && !cell->cell.is_blank ? part_of(layout, group.first) : NULL;
  if (cell->cell.is_blank || (is_sum && group.first->value < layout->lowest))
    return;
  for (const Column *column = group.first; column < group.end; column++) {
    bool one = value & column->value;
    Mark mark = mark_of(layout, column, row, one);
    if (column > group.first && (group.end - column) % 4 == 0)
      put(&digits, NBSP);
    if (mark == MARK_NONE) {
      put_char(&digits, one ? '1' : '0');
      continue;
    }
    flush_digits(cell, &digits);
    append(n->arena, cell, digit_node(n, mark, one))->part =
        single ? NULL : part_of(layout, column);
  }
  flush_digits(cell, &digits);
}

static void add_groups(const Layout *layout, Node *parent, Groups groups) {
  Narrator *n = layout->n;
  Position position = layout->pairing->position;
  Buffer alignments = {.arena = n->arena};
  put(&alignments, "lr");
  put_repeated(&alignments, has_many_bits(n) ? "r" : "c", groups.count);
  Node *table = add_table(n->arena, parent, alignments.data);
  Node *row =
      ADD_ROW(n->arena, table, SAY(n, layout->corner, noun_slot(n)), SAY(n, layout->numbers));
  EACH (group, groups)
    add_cell(n->arena, row, column_header(layout, *group));
  for (size_t i = 0; i < position.count + (layout->progress >= WITH_SUM); i++) {
    bool is_sum = i == position.count;
    Stones value = is_sum ? layout->pairing->sum : position.heaps[i];
    row = ADD_ROW(n->arena, table, layout->names.items[i]);
    if (is_sum)
      add_result(n, row, layout->lowest ? NULL : number(n, value));
    else
      add_cell(n->arena, row, number(n, value));
    row->row.is_total = is_sum;
    row->part = is_sum ? "sum" : row_part(n, i);
    EACH (group, groups)
      fill_cell(layout, add_cell(n->arena, row, NULL), *group, i, value);
  }
}

static Node *lay_out(const Layout *layout) {
  Narrator *n = layout->n;
  Node *tables = node_new(n->arena, (Node){.kind = NODE_SECTION});
  const Column *column = layout->pairing->columns.items,
               *end = column + layout->pairing->columns.count;
  Groups groups = {0};
  while (column < end) {
    Group group = {column, column + (has_many_bits(n) ? (end - column - 1) % GROUP_BITS + 1 : 1)};
    PUSH(n->arena, groups, group);
    column = group.end;
    if (column == end || (has_many_bits(n) && groups.count == GROUPS_IN_TABLE)) {
      add_groups(layout, tables, groups);
      groups = (Groups){0};
    }
  }
  return tables->children.count == 1 ? tables->children.items[0] : tables;
}

Node *binary_table(Narrator *n, const Pairing *pairing, Progress progress) {
  Layout layout = {n, pairing, progress, "table.heap",
                   n->trace->method == METHOD_VALUES ? "table.value" : "table.decimal"};
  for (size_t heap = 0; heap < pairing->position.count; heap++)
    PUSH(n->arena, layout.names,
         SAY(n, "heap.ordinal", {"n", heap + 1, .in_digits = has_many_heaps(n)}));
  PUSH(n->arena, layout.names, SAY(n, "table.sum"));
  return lay_out(&layout);
}

Node *named_table(Narrator *n, Position terms, Nodes names, Stones lowest) {
  assert(names.count == terms.count + 1);
  const Pairing *pairing = pair_columns(n->arena, terms, binary_width(terms));
  return lay_out(
      &(Layout){n, pairing, WITH_SUM, "table.row", "table.decimal", names, true, .lowest = lowest});
}

Node *flip_table(Narrator *n, Move move, Stones sum) {
  Position terms = {(Stones[]){move.from, sum}, .count = 2};
  const Pairing *pairing = pair_columns(n->arena, terms, binary_width(terms));
  assert(pairing->sum == move.to);
  Node *names[] = {heap_label(n, move.heap), SAY(n, "table.sum"), SAY(n, "table.new_size")};
  return lay_out(&(Layout){n,
                           pairing,
                           WITH_SUM,
                           "table.row",
                           "table.decimal",
                           {names, COUNT_OF(names)},
                           .flipped = sum});
}

Node *count_table(Narrator *n, const Pairing *pairing, Progress progress) {
  Layout layout = {n, pairing, progress};
  Node *table = add_table(n->arena, &(Node){0}, "lrc");
  ADD_ROW(n->arena, table, SAY(n, "table.column"), SAY(n, "table.ones"), SAY(n, "table.digit"));
  EACH (column, pairing->columns) {
    Mark mark = mark_of(&layout, column, pairing->position.count, column->odd);
    Node *row = ADD_ROW(n->arena, table, column_header(&layout, (Group){column, column + 1}),
                        number(n, column->ones.count));
    row->part = part_of(&layout, column);
    add_cell(n->arena, row, progress >= WITH_SUM ? digit_node(n, mark, column->odd) : NULL)->part =
        "sum";
  }
  return table;
}
