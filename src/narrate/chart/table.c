#include "narrate/chart/table.h"

#include "doc/plain.h"
#include "narrate/formulas.h"

enum { COLUMNS_IN_GRID = 13, MOST_COLUMNS = 16, USUAL_COLUMNS = 12, DIGITS_IN_ROW = 48 };

// In `values`, a row of coins is known by the place of its one head.
Node *cell_name(Narrator *n, const Chart *chart, const Cell *cell) {
  return chart->shape == CHART_STRIP ? number(n, *cell->state.numbers) : state_node(n, cell->state);
}

static bool shows_pattern(const Narrator *n, const Chart *chart) {
  return chart->pattern.period && !chart->pattern.saltus && !n->options.is_blank &&
         !n->options.is_plain;
}

// A period's repeats stand under one another, unless that would give it away.
size_t strip_columns(Narrator *n, const Chart *chart, Cells cells) {
  assert(cells.count);
  size_t widest = 1;
  EACH (cell, cells) {
    size_t width = plain_width(n->arena, cell_name(n, chart, cell));
    widest = width > widest ? width : widest;
  }
  size_t most = DIGITS_IN_ROW / (widest + 1), period = chart->pattern.period;
  if (cells.count <= most && cells.count <= MOST_COLUMNS && !n->options.is_blank &&
      !n->options.is_plain)
    return cells.count;
  if (most > USUAL_COLUMNS)
    most = USUAL_COLUMNS;
  if (shows_pattern(n, chart) && period <= most)
    return most / period * period;
  size_t rows = 1 + (cells.count - 1) / (most ? most : 1);
  return (cells.count + rows - 1) / rows; // so that the last row is not a stub
}

// From the start of the first period; or SIZE_MAX before it.
static size_t place_in_pattern(const Narrator *n, const Chart *chart, const Cell *cell) {
  if (!shows_pattern(n, chart))
    return SIZE_MAX;
  size_t place = (size_t)place_in(chart, *cell->state.numbers);
  return place < chart->pattern.preperiod ? SIZE_MAX : place - chart->pattern.preperiod;
}

bool is_in_first_period(const Narrator *n, const Chart *chart, const Cell *cell) {
  return place_in_pattern(n, chart, cell) < chart->pattern.period;
}

const char *parts_of_cell(Narrator *n, const Chart *chart, const Cell *cell) {
  const Pattern *pattern = &chart->pattern;
  size_t place = place_in_pattern(n, chart, cell);
  Buffer parts = {.arena = n->arena};
  if (!has_slides(n))
    return NULL;
  put(&parts, cell_part(n, cell->state));
  if (place < pattern->period)
    put(&parts, " period");
  if (place < pattern->compared || place - pattern->period < pattern->compared)
    put(&parts, " compared");
  return parts.data;
}

static void add_label(Narrator *n, Node *row, const Chart *chart, const Cell *cell) {
  if (!cell) {
    add_cell(n->arena, row, NULL);
    return;
  }
  Node *label = label_node(n, chart, cell->label);
  if (cell->is_open && !n->options.is_plain)
    label = text_node(n->arena, "?");
  else if (is_in_first_period(n, chart, cell))
    label = wrap(n->arena, (Node){NODE_MARK, .mark = MARK_UNPAIRED}, label);
  else if (!cell->label && !shows_pattern(n, chart))
    label = styled(n->arena, STYLE_STRONG, label);
  add_result(n, row, label)->part = parts_of_cell(n, chart, cell);
}

Node *strip_table(Narrator *n, const Chart *chart, Cells cells, Node *heading) {
  size_t columns = strip_columns(n, chart, cells);
  Node *table = table_of_columns(n, "l", "c", columns);
  for (size_t first = 0; first < cells.count; first += columns) {
    Node *names = ADD_ROW(n->arena, table, heading);
    Node *labels =
        ADD_ROW(n->arena, table, SAY(n, has_values(chart) ? "table.value" : "table.letter"));
    names->row.is_heading = first > 0;
    for (size_t i = first; i < first + columns; i++) {
      const Cell *cell = i < cells.count ? &cells.items[i] : NULL;
      add_cell(n->arena, names, cell ? cell_name(n, chart, cell) : NULL);
      add_label(n, labels, chart, cell);
    }
  }
  return table;
}

// A wide one is cut into several.
Node *grid_table(Narrator *n, const Chart *chart, Node *corner) {
  Stones lines = chart->extent[0], columns = chart->extent[1];
  Node *tables = node_new(n->arena, (Node){.kind = NODE_SECTION});
  const Cell **cells = NEW(n->arena, const Cell *, lines *columns);
  EACH (cell, chart->cells) {
    const Stones *numbers = cell->state.numbers;
    cells[(numbers[0] - chart->origin[0]) * columns + numbers[1] - chart->origin[1]] = cell;
  }
  for (Stones first = 0; first < columns; first += COLUMNS_IN_GRID) {
    Stones end = first + COLUMNS_IN_GRID < columns ? first + COLUMNS_IN_GRID : columns;
    Node *table = append(n->arena, tables, table_of_columns(n, "l", "c", (size_t)(end - first)));
    Node *row = ADD_ROW(n->arena, table, corner);
    for (Stones column = first; column < end; column++)
      add_cell(n->arena, row, number(n, chart->origin[1] + column));
    for (Stones line = 0; line < lines; line++) {
      row = ADD_ROW(n->arena, table, number(n, chart->origin[0] + line));
      for (Stones column = first; column < end; column++)
        add_label(n, row, chart, cells[line * columns + column]);
    }
  }
  return tables->children.count == 1 ? tables->children.items[0] : tables;
}
