// Positions in a table: one heap a column or one position a cell.
#include "notation/list_table.h"

#include "base/letters.h"
#include "base/limits.h"
#include "notation/columns.h"
#include "notation/counts.h"
#include "notation/headers.h"
#include "notation/position.h"

#include <string.h>

typedef LIST(Cell) Cells;

// An empty corner, or "id", followed by 1, 2, 3 or by 0, 1, 2.
static bool numbers_columns(Arena *arena, const Row *row) {
  size_t first = same(cell_at(row, 1).text, "1");
  for (size_t i = 1; i < row->cells.count; i++)
    if (!same(row->cells.items[i].text, decimal(first + i - 1).digits))
      return false;
  const char *corner = row->cells.items[0].text;
  return !*corner || (is_label_header(arena, corner) && !strchr(corner, ' '));
}

static bool is_data(Arena *arena, const Row *row) {
  if (numbers_columns(arena, row))
    return false;
  EACH (cell, row->cells)
    if (holds_position(*cell))
      return true;
  return false;
}

// A mistyped first position looks like a header, and the real header then like a title.
static void report_skipped(const Layout *layout, const Row *row) {
  Report *report = layout->list->report;
  const Row *header = layout->header;
  if (header && row + 1 == header && row->cells.count > 1 &&
      row->cells.count == header->cells.count)
    warn(report, row->line,
         "skipped %s and took the next row for the header; if that is a position, correct it",
         quoted(report, row->line));
  else
    note(report, row->line, "skipped the %s %s", row == header ? "header" : "title",
         quoted(report, row->line));
}

static void find_data(Layout *layout, Rows rows) {
  size_t first = 0;
  bool is_named = false;
  while (first < rows.count && !is_data(layout->list->arena, &rows.items[first]))
    first++;
  // Headers that the user has named may be numbers.
  if (first + 1 < rows.count && has_named_columns(layout->list, &rows.items[first]))
    first++;
  for (size_t i = first; i < rows.count; i++)
    if (!first || !same_cells(&rows.items[i], &rows.items[first - 1]))
      PUSH(layout->list->arena, layout->data, rows.items[i]);
  for (size_t i = 0; i < first; i++) {
    const Row *row = &rows.items[i];
    bool heads_columns =
        row->cells.count > 1 || is_label_header(layout->list->arena, row->cells.items[0].text);
    bool widest = !layout->header || row->cells.count >= layout->header->cells.count;
    if (!is_named && heads_columns && widest)
      layout->header = row;
    if (i < MAX_ROWS_ABOVE_HEADER && has_named_columns(layout->list, row)) {
      layout->header = row;
      is_named = true;
    }
  }
  for (const Row *row = rows.items; first--; row++)
    report_skipped(layout, row);
}

static bool read_rule(PositionList *list, Cell cell, Rule *rule) {
  const char *slug = slug_of(list->arena, cell.text);
  if (!is_among(slug, RULE_WORDS))
    return fail(list->report, cell.span, "%s is not a rule; write normal or misere",
                quoted(list->report, cell.span));
  *rule = starts_with(slug, "normal") ? RULE_NORMAL : RULE_MISERE;
  return true;
}

// The row's cells of heaps, up to the last that is filled in.
static Cells heap_cells(const Layout *layout, const Row *row) {
  size_t count = 0;
  for (size_t i = 0; i < layout->heaps.count && (i <= MAX_TABLE_COLUMNS || i < row->cells.count);
       i++)
    if (*cell_at(row, layout->heaps.items[i]).text)
      count = i + 1;
  // The first blank is kept, since among single heaps it is an error.
  Cells cells = {0};
  bool has_blank = false;
  for (size_t i = 0; i < count; i++) {
    Cell cell = cell_at(row, layout->heaps.items[i]);
    if (*cell.text || !has_blank)
      PUSH(layout->list->arena, cells, cell);
    has_blank |= !*cell.text;
  }
  return cells;
}

static bool add_in_game(PositionList *list, Cell game, const char *heaps, const char *label,
                        Rule rule) {
  Span context = list->report->context;
  list->report->context = game.span;
  bool done = add_written_entry(
      list, span_of(NULL, arena_format(list->arena, "%s %s", game.text, heaps)), label, rule);
  list->report->context = context;
  if (done)
    LAST(list->entries).place = game.span;
  return done;
}

// What a row says besides its heaps.
typedef struct {
  Buffer label;
  Rule rule;
  Cell game;
} Remarks;

static bool read_remarks(const Layout *layout, const Row *row, Remarks *remarks) {
  PositionList *list = layout->list;
  for (size_t column = 0; column < row->cells.count; column++) {
    Cell cell = row->cells.items[column];
    if (!*cell.text)
      continue;
    switch (layout->uses[column]) {
    case FOR_HEAPS:
    case FOR_NOTHING: break;
    case FOR_GAME: remarks->game = cell; break;
    case FOR_LABEL:
      put_format(&remarks->label, "%s%s", remarks->label.size ? " " : "", cell.text);
      break;
    case FOR_RULE:
      if (!read_rule(list, cell, &remarks->rule))
        return false;
    }
  }
  return true;
}

// "kayles;1;11" is either Kayles, or Nim under a label.
static void warn_of_game_as_label(const Layout *layout, const Row *row) {
  Report *report = layout->list->report;
  for (size_t column = 0; column < row->cells.count; column++) {
    Cell cell = row->cells.items[column];
    if (layout->uses[column] != FOR_HEAPS && !strchr(cell.text, ' ') && starts_with_game(cell.span))
      warn(report, cell.span, "read this row as Nim; if %s is its game, head the column 'game'",
           quoted(report, cell.span));
  }
}

static bool read_heaps(const Layout *layout, const Row *row, Cells cells, const Remarks *remarks) {
  PositionList *list = layout->list;
  const char *label = remarks->label.data;
  Position position = {.rule = remarks->rule};
  size_t single_heaps = 0;
  EACH (cell, cells)
    single_heaps += *cell->text && !is_whole_position(*cell);
  if (remarks->game.text && cells.count == 1)
    return add_in_game(list, remarks->game, cells.items[0].text, label, position.rule);
  EACH (cell, cells) {
    bool done = true;
    if (single_heaps)
      done = add_heap(list, cell->span, &position);
    else if (*cell->text && remarks->game.text)
      done = add_in_game(list, remarks->game, cell->text, label, position.rule);
    else if (*cell->text)
      done = add_written_entry(list, cell->span, label, position.rule);
    if (!done)
      return false;
  }
  if (!single_heaps)
    return true;
  if (remarks->game.text)
    return add_in_game(list, remarks->game, position_text(list->arena, position), label,
                       position.rule);
  return add_entry(list, row->line, label, position);
}

static bool read_row(const Layout *layout, const Row *row) {
  PositionList *list = layout->list;
  Remarks remarks = {{.arena = list->arena}, list->rule};
  Cells cells = heap_cells(layout, row);
  if (!read_remarks(layout, row, &remarks))
    return false;
  if (!cells.count)
    return fail(list->report, row->line, "this row has no heaps; fill it in or remove it");
  const char *name =
      remarks.label.size || !remarks.game.text ? buffer_text(&remarks.label) : remarks.game.text;
  if (is_among(slug_of(list->arena, name), "total celkem soucet")) {
    note(list->report, row->line, "skipped the totals %s", quoted(list->report, row->line));
    return true;
  }
  if (!read_heaps(layout, row, cells, &remarks))
    return false;
  if (!remarks.game.text && !LAST(list->entries).setup)
    warn_of_game_as_label(layout, row);
  return true;
}

// Spreadsheets keep the empty columns to the left of a table.
static size_t drop_empty_margin(Rows rows) {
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
  return margin;
}

bool read_table_list(Span text, PositionList *list) {
  Table table = {0};
  if (!read_table(list->arena, text, &table, list->report))
    return false;
  Layout layout = {list, .margin = drop_empty_margin(table.rows)};
  find_data(&layout, table.rows);
  if (!layout.data.count)
    return true;
  if (!find_uses(&layout))
    return false;
  EACH (row, layout.data)
    if (!read_row(&layout, row))
      return false;
  if (!layout.header && !list->columns)
    warn_of_counts(list);
  return true;
}
