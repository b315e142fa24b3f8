// Positions in a table: one heap a column or one position a cell. The header, or else the cells
// below it, tell what each column is for.
#include "notation/list_table.h"
#include "base/letters.h"
#include "base/limits.h"
#include "notation/position.h"
#include "notation/table.h"

#include <stdlib.h>
#include <string.h>

#define RULE_WORDS "normal normalni misere betl betlova"

typedef enum { FOR_HEAPS, FOR_LABEL, FOR_RULE, FOR_NOTHING } Use;

typedef struct {
  PositionList *list;
  const Row *header; // or NULL
  Rows data;
  Use *uses;     // of each column
  size_t *order; // in which the columns are read
  size_t columns;
} Table;

// A plain "c" is the third of the heaps a, b and c, and "číslo 1" is the first of several numbers.
static bool is_label_header(Arena *arena, const char *header) {
  const char *slug = slug_of(arena, header),
             *first_word = arena_copy(arena, slug, strcspn(slug, "-"));
  if (is_among(header, "# c C") || strpbrk(header, "0123456789"))
    return same(header, "#");
  return is_among(slug, "no nr number label name title popis popisek nazev oznaceni") ||
         is_among(first_word, "id c cislo por poradi poradove uloha priklad exercise example");
}

static bool holds_position(Cell cell) {
  // A lone "1." is the number of an exercise.
  bool ordinal = is_digit(*cell.text) && same(cell.text + strspn(cell.text, "0123456789"), ".");
  return !ordinal && looks_like_entry(cell.span);
}

static bool mentions(Arena *arena, const char *header, const char *stems) {
  const char *slug = slug_of(arena, header);
  EACH_WORD (stem, stems)
    if (strstr(slug, arena_copy(arena, stem.at, stem.size)))
      return true;
  return false;
}

// Such as "součet" or "vítězná hromádka".
static bool names_answer(Arena *arena, const char *header) {
  return is_among(slug_of(arena, header), "sum nim-sum xor total celkem points body") ||
         mentions(arena, header,
                  "soucet vitez vyhr winn pocet-hromadek heap-count number-of-heaps");
}

static bool names_heaps(Arena *arena, const char *header) {
  return mentions(arena, header, "heap pile hromad posit pozic") && !names_answer(arena, header) &&
         !is_label_header(arena, header);
}

// An empty corner, or "id", followed by 1, 2, 3 or by 0, 1, 2.
static bool numbers_columns(Arena *arena, const Row *row) {
  size_t first = same(cell_at(row, 1).text, "1");
  for (size_t i = 1; i < row->cells.count; i++)
    if (!same(row->cells.items[i].text, decimal(first + i - 1).digits))
      return false;
  const char *corner = row->cells.items[0].text;
  return !*corner || (is_label_header(arena, corner) && !strchr(corner, ' '));
}

static bool is_whole_position(Cell cell) {
  return strpbrk(cell.text, "([{,; -") || is_written_as_sum(cell.span);
}

static bool is_data(Arena *arena, const Row *row) {
  if (numbers_columns(arena, row))
    return false;
  EACH (cell, row->cells)
    if (holds_position(*cell))
      return true;
  return false;
}

static void find_data(Table *table, Rows rows) {
  Report *report = table->list->report;
  size_t first = 0;
  while (first < rows.count && !is_data(table->list->arena, &rows.items[first]))
    first++;
  for (size_t i = first; i < rows.count; i++)
    if (!first || !same_cells(&rows.items[i], &rows.items[first - 1]))
      PUSH(table->list->arena, table->data, rows.items[i]);
  for (size_t i = 0; i < first; i++) {
    const Row *row = &rows.items[i];
    bool heads_columns =
        row->cells.count > 1 || is_label_header(table->list->arena, row->cells.items[0].text);
    if (heads_columns && (!table->header || row->cells.count >= table->header->cells.count))
      table->header = row;
  }
  for (const Row *row = rows.items; first--; row++)
    note(report, row->line, "skipped the %s %s", row == table->header ? "header" : "title",
         quoted(report, row->line));
}

static Use use_by_header(const Table *table, size_t column, bool heaps_are_named) {
  Arena *arena = table->list->arena;
  const char *header = cell_at(table->header, column).text, *slug = slug_of(arena, header);
  if (is_label_header(arena, header) || (column == 0 && !*header))
    return FOR_LABEL;
  if (is_among(slug, "rule pravidlo"))
    return FOR_RULE;
  return names_answer(arena, header) || (heaps_are_named && *header && !names_heaps(arena, header))
             ? FOR_NOTHING
             : FOR_HEAPS;
}

static Use use_of(const Table *table, size_t column, bool heaps_are_named) {
  size_t positions = 0, words = 0;
  EACH (row, table->data)
    if (*cell_at(row, column).text) {
      if (!positions && !words &&
          is_among(slug_of(table->list->arena, cell_at(row, column).text), RULE_WORDS))
        return FOR_RULE;
      *(holds_position(cell_at(row, column)) ? &positions : &words) += 1;
    }
  Use use = table->header ? use_by_header(table, column, heaps_are_named) : FOR_HEAPS;
  bool headed = table->header && *cell_at(table->header, column).text;
  bool named = headed && names_heaps(table->list->arena, cell_at(table->header, column).text);
  // A single word among the heaps, as in "1,5,x", is a typing error and no label.
  bool labels = !positions && !named && (words > 1 || (words && (column == 0 || headed)));
  if (labels && (use == FOR_HEAPS || (use == FOR_NOTHING && column == 0)))
    return FOR_LABEL;
  return use;
}

// In "position;a;b;c" over "1;1;5;7", the position could be the first number or the other three.
static bool check_lone_heap_column(const Table *table) {
  const Row *row = table->data.items;
  size_t heaps = 0, skipped = 0, lone = 0;
  for (size_t column = 0; column < table->columns; column++) {
    if (table->uses[column] == FOR_HEAPS && heaps++ == 0)
      lone = column;
    skipped += table->uses[column] == FOR_NOTHING && holds_position(cell_at(row, column));
  }
  if (heaps != 1 || skipped < 2 || is_whole_position(cell_at(row, lone)))
    return true;
  return fail(table->list->report, cell_at(row, lone).span,
              "a position of one heap, or the number of the position beside it? Head this column "
              "'id', or remove the others");
}

// The number in a header such as "heap 2", or 0.
static unsigned long heap_number(const Table *table, size_t column) {
  const char *digits =
      table->header ? strpbrk(cell_at(table->header, column).text, "0123456789") : NULL;
  return digits && table->uses[column] == FOR_HEAPS ? strtoul(digits, NULL, 10) : 0;
}

// Heaps whose headers have numbers are read in the order of those, wherever their columns stand.
static void order_columns(Table *table) {
  size_t *order = table->order = NEW(table->list->arena, size_t, table->columns);
  for (size_t column = 0; column < table->columns; column++)
    order[column] = column;
  for (size_t i = 0; i < table->columns && i <= MAX_TABLE_COLUMNS; i++)
    for (size_t j = 0; j < i; j++)
      if (heap_number(table, order[i]) &&
          heap_number(table, order[i]) < heap_number(table, order[j])) {
        size_t moved = order[i];
        order[i] = order[j];
        order[j] = moved;
      }
}

static bool find_uses(Table *table) {
  bool heaps_are_named = false;
  size_t columns = 0;
  for (size_t i = 0; table->header && i < table->header->cells.count; i++)
    heaps_are_named |= names_heaps(table->list->arena, table->header->cells.items[i].text);
  EACH (row, table->data)
    columns = row->cells.count > columns ? row->cells.count : columns;
  table->uses = NEW(table->list->arena, Use, columns);
  for (size_t column = 0; column < columns; column++) {
    Use use = column <= MAX_TABLE_COLUMNS ? use_of(table, column, heaps_are_named) : FOR_HEAPS;
    table->uses[column] = use;
    bool doubtful_label = use == FOR_LABEL && table->header &&
                          (column || holds_position(cell_at(table->data.items, column)));
    if (use == FOR_NOTHING || doubtful_label)
      note(table->list->report, cell_at(table->header, column).span,
           doubtful_label ? "took the column %s as labels" : "skipped the column %s",
           quoted(table->list->report, cell_at(table->header, column).span));
  }
  table->columns = columns;
  order_columns(table);
  return check_lone_heap_column(table);
}

static bool read_rule(PositionList *list, Cell cell, Rule *rule) {
  const char *slug = slug_of(list->arena, cell.text);
  if (!is_among(slug, RULE_WORDS))
    return fail(list->report, cell.span, "%s is not a rule; write normal or misere",
                quoted(list->report, cell.span));
  *rule = starts_with(slug, "normal") ? RULE_NORMAL : RULE_MISERE;
  return true;
}

static bool read_row(const Table *table, const Row *row) {
  PositionList *list = table->list;
  Position position = {.rule = list->rule};
  Buffer label = {.arena = list->arena};
  LIST(Cell) cells = {0};
  for (size_t i = 0; i < table->columns && (i <= MAX_TABLE_COLUMNS || i < row->cells.count); i++) {
    if (table->order[i] >= row->cells.count && !heap_number(table, table->order[i]))
      continue;
    Cell cell = cell_at(row, table->order[i]);
    Use use = table->uses[table->order[i]];
    if (use == FOR_HEAPS)
      PUSH(list->arena, cells, cell);
    else if (use == FOR_LABEL && *cell.text)
      put_format(&label, "%s%s", label.size ? " " : "", cell.text);
    else if (use == FOR_RULE && *cell.text && !read_rule(list, cell, &position.rule))
      return false;
  }
  while (cells.count && !*LAST(cells).text)
    cells.count--;
  if (!cells.count)
    return fail(list->report, row->line, "this row has no heaps; fill it in or remove it");
  if (is_among(slug_of(list->arena, buffer_text(&label)), "total celkem soucet")) {
    note(list->report, row->line, "skipped the totals %s", quoted(list->report, row->line));
    return true;
  }
  size_t single_heaps = 0;
  EACH (cell, cells)
    single_heaps += *cell->text && !is_whole_position(*cell);
  EACH (cell, cells) {
    if (single_heaps
            ? !add_heap(list, cell->span, &position)
            : *cell->text && !add_written_entry(list, cell->span, label.data, position.rule))
      return false;
  }
  return !single_heaps || add_entry(list, row->line, label.data, position);
}

// Spreadsheets keep the empty columns to the left of a table.
static void drop_empty_margin(Rows rows) {
  size_t margin = SIZE_MAX;
  EACH (row, rows) {
    size_t empty = 0;
    while (!*row->cells.items[empty].text)
      empty++;
    margin = empty < margin ? empty : margin;
  }
  EACH (row, rows) {
    row->cells.items += margin;
    row->cells.count -= margin;
  }
}

bool read_table_list(Span text, PositionList *list) {
  Rows rows = {0};
  if (!read_table(list->arena, text, &rows, list->report))
    return false;
  Table table = {.list = list};
  drop_empty_margin(rows);
  find_data(&table, rows);
  if (!find_uses(&table))
    return false;
  EACH (row, table.data)
    if (!read_row(&table, row))
      return false;
  return true;
}
