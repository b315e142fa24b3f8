// Positions in a table: one heap a column or one position a cell.
#include "import/list_table.h"

#include "base/letters.h"
#include "base/limits.h"
#include "import/columns.h"
#include "import/counts.h"
#include "import/headers.h"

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
  EACH (cell, row->cells) {
    bool after_game = cell > row->cells.items && is_game_name(cell[-1].span); // "turtles;THT"
    if (holds_position(*cell) || is_error_value(cell->span) ||
        (after_game &&
         looks_like_entry(span_of(NULL, arena_format(arena, "%s %s", cell[-1].text, cell->text)))))
      return true;
  }
  return false;
}

static bool looks_like_header(Arena *arena, const Row *row) {
  for (size_t i = 0; i < row->cells.count && i <= MAX_TABLE_COLUMNS; i++) {
    const char *text = row->cells.items[i].text;
    if (names_heaps(arena, text) || (i && is_label_header(arena, text)) ||
        (i && *text && same(series_of(arena, row, i - 1), series_of(arena, row, i))))
      return true;
  }
  return false;
}

// A mistyped first position looks like a header or a title below the real header.
static bool check_skipped(const Layout *layout, const Row *row, const Row *above) {
  Arena *arena = layout->list->arena;
  Report *report = layout->list->report;
  const Row *header = layout->header;
  bool doubtful = row == header
                      ? above && above->cells.count == row->cells.count && row->cells.count > 1 &&
                            !looks_like_header(arena, row) && !has_named_columns(layout->list, row)
                      : header && row > header && row->cells.count > 1;
  if (doubtful)
    return fail(report, row->line,
                "is %s a second header, or a mistyped position? Keep one header, or correct it",
                quoted(report, row->line));
  note(report, row->line, "skipped the %s %s", row == header ? "header" : "title",
       quoted(report, row->line));
  return true;
}

static bool find_data(Layout *layout, Rows rows) {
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
  for (size_t i = 0; i < first; i++)
    if (layout->data.count && !check_skipped(layout, &rows.items[i], i ? &rows.items[i - 1] : NULL))
      return false;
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

// What a row says besides its heaps.
typedef struct {
  Buffer label;
  Terms terms;
} Remarks;

static bool read_remarks(const Layout *layout, const Row *row, Remarks *remarks) {
  PositionList *list = layout->list;
  for (size_t column = 0; column < row->cells.count; column++) {
    Cell cell = row->cells.items[column];
    if (!*cell.text)
      continue;
    if (layout->uses[column] != FOR_NOTHING &&
        !(check_shown(cell, list->report) && check_has_value(cell.span, list->report)))
      return false;
    Term term = NO_TERM;
    switch (layout->uses[column]) {
    case FOR_HEAPS:
    case FOR_NOTHING: break;
    case FOR_RULE: term = TERM_RULE; break;
    case FOR_MISERE: term = TERM_MISERE; break;
    case FOR_LAST_WINS: term = TERM_LAST_WINS; break;
    case FOR_GAME: term = TERM_GAME; break;
    case FOR_LABEL: put_format(&remarks->label, "%s%s", remarks->label.size ? " " : "", cell.text);
    }
    if (term != NO_TERM && !read_term(list, term, cell.span, &remarks->terms))
      return false;
  }
  return true;
}

// Without a header, nothing tells what "yes" answers, or where the takes of "take=1,3,4,10" end.
static bool check_unheaded(const Layout *layout, Cell cell, Use use) {
  Report *report = layout->list->report;
  if (use == FOR_LABEL && is_yes_or_no(layout->list->arena, cell.text))
    return fail(report, cell.span,
                "does %s say whether play is misère, or is it a label? Head the column 'misere' or "
                "'label'",
                quoted(report, cell.span));
  const char *set = strchr(cell.text, '=');
  if (use == FOR_GAME && *cell.span.end == ',' && set && !set[1 + strspn(set + 1, "0123456789")])
    return fail(report, cell.span,
                "are the numbers after %s more takes, or heaps? Put the game's name in quotes",
                quoted(report, cell.span));
  return true;
}

static bool check_remarks(const Layout *layout, const Row *row, Terms terms) {
  for (size_t column = 0; column < row->cells.count; column++) {
    Cell cell = row->cells.items[column];
    Use use = layout->uses[column];
    bool unused = use == FOR_LABEL || (use == FOR_NOTHING && !layout->list->columns);
    if ((unused && !check_label(layout->list, cell.span, terms)) ||
        (!layout->header && !check_unheaded(layout, cell, use)))
      return false;
  }
  return true;
}

static bool read_heaps(const Layout *layout, const Row *row, Cells cells, const Remarks *remarks) {
  PositionList *list = layout->list;
  const char *label = remarks->label.data;
  Position position = {0};
  size_t single_heaps = 0;
  EACH (cell, cells)
    single_heaps += *cell->text && !is_whole_position(*cell);
  if (span_size(remarks->terms.game) && cells.count == 1)
    single_heaps = 0; // it may hold coins
  EACH (cell, cells) {
    bool done = true;
    if (single_heaps)
      done = add_heap(list, cell->span, &position);
    else if (*cell->text)
      done = add_written_on_terms(list, cell->span, label, remarks->terms);
    if (!done)
      return false;
  }
  return !single_heaps || add_heaps_on_terms(list, row->line, label, position, remarks->terms);
}

static bool is_totals(const Layout *layout, const Row *row) {
  for (size_t column = 0; column < row->cells.count; column++) {
    const char *text = row->cells.items[column].text;
    if (*text && (layout->uses[column] == FOR_LABEL || layout->uses[column] == FOR_GAME))
      return is_among(slug_of(layout->list->arena, text), "total celkem soucet");
  }
  return false;
}

static bool read_row(const Layout *layout, const Row *row) {
  PositionList *list = layout->list;
  if (is_totals(layout, row)) {
    note(list->report, row->line, "skipped the totals %s", quoted(list->report, row->line));
    return true;
  }
  Remarks remarks = {{.arena = list->arena}, {.rule = list->rule}};
  Cells cells = heap_cells(layout, row);
  if (!read_remarks(layout, row, &remarks))
    return false;
  if (!cells.count)
    return fail(list->report, row->line, "this row has no heaps; fill it in or remove it");
  return read_heaps(layout, row, cells, &remarks) && check_remarks(layout, row, remarks.terms);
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

// Several --columns in a list that has only one are the numbers between its spaces.
static bool split_at_spaces(PositionList *list, Rows rows) {
  EACH (row, rows)
    if (row->cells.count > 1 || row->cells.items[0].hiding != SHOWN)
      return true;
  EACH (row, rows) {
    Table split = {' '};
    if (!holds_position(row->cells.items[0]))
      continue;
    if (!read_table(list->arena, row->cells.items[0].span, &split, list->report))
      return false;
    if (split.rows.count)
      row->cells = split.rows.items[0].cells;
  }
  return true;
}

static bool check_rows_shown(const Layout *layout) {
  EACH (row, layout->data)
    if (LAST(row->cells).hiding == ROW_HIDDEN) {
      const Cell *filled = row->cells.items;
      while (!*filled->text)
        filled++;
      return check_shown(*filled, layout->list->report);
    }
  return true;
}

static bool check_titles(const Layout *layout, Rows rows) {
  for (const Row *row = rows.items; row->line.at < layout->data.items->line.at; row++)
    EACH (cell, row->cells)
      if (row != layout->header && !check_title(layout->list, cell->span))
        return false;
  return true;
}

bool read_table_list(Span text, PositionList *list) {
  Table table = {0};
  if (!read_table(list->arena, text, &table, list->report))
    return false;
  Layout layout = {list, .margin = drop_empty_margin(table.rows)};
  if (list->columns && strchr(list->columns, ',') && !split_at_spaces(list, table.rows))
    return false;
  if (!find_data(&layout, table.rows))
    return false;
  if (!layout.data.count)
    return true;
  if (!check_rows_shown(&layout) || !find_uses(&layout))
    return false;
  EACH (row, layout.data)
    if (!read_row(&layout, row))
      return false;
  return check_titles(&layout, table.rows) &&
         (layout.header || list->columns || check_counts(list));
}
