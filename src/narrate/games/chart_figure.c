#include "narrate/games/chart_figure.h"

#include "narrate/games/phrases.h"
#include "narrate/games/strip.h"

enum { CELLS_DRAWN = 72, COLUMNS_IN_TABLE = 13, DIGITS_IN_ROW = 48 };

// In `values`, a row of coins is known by the place of its one head.
static Node *cell_name(Narrator *n, const Chart *chart, const Cell *cell) {
  return chart->shape == CHART_STRIP ? number(n, *cell->state.numbers) : state_node(n, cell->state);
}

static size_t widest_name(Narrator *n, const Chart *chart) {
  Canvas canvas = new_canvas(n);
  int widest = 1;
  EACH (cell, chart->cells)
    widest = larger(widest, width_of(&canvas, cell_name(n, chart, cell), 1));
  return (size_t)widest;
}

// So that a period's repeats stand under one another.
static size_t columns_of(Narrator *n, const Chart *chart) {
  size_t most = DIGITS_IN_ROW / (widest_name(n, chart) + 1),
         period = n->options.is_blank ? 0 : chart->period.cells;
  most = most > CELLS_IN_ROW ? CELLS_IN_ROW : most ? most : 1;
  return chart->cells.count <= most ? chart->cells.count
         : period && period <= most ? most / period * period
                                    : most;
}

static Node *new_table(Narrator *n, Node *parent, size_t columns) {
  Buffer alignments = {.arena = n->arena};
  put_char(&alignments, 'l');
  put_repeated(&alignments, "c", columns);
  return add_table(n->arena, parent, alignments.data);
}

static void add_label(Narrator *n, Node *row, const Chart *chart, const Cell *cell) {
  if (cell)
    add_result(
        n, row,
        styled(n->arena, cell->label ? STYLE_NONE : STYLE_STRONG, label_in(n, chart, cell->label)));
  else
    add_cell(n->arena, row, NULL);
}

static Node *table_in_rows(Narrator *n, const Chart *chart) {
  size_t columns = columns_of(n, chart);
  Node *table = new_table(n, &(Node){0}, columns);
  for (size_t first = 0; first < chart->cells.count; first += columns) {
    Node *names =
        ADD_ROW(n->arena, table,
                SAY(n, chart->game->notation == NOTATION_COINS ? "table.coin" : "table.position"));
    Node *labels =
        ADD_ROW(n->arena, table, SAY(n, chart->has_values ? "table.value" : "table.letter"));
    for (size_t i = first; i < first + columns; i++) {
      const Cell *cell = i < chart->cells.count ? &chart->cells.items[i] : NULL;
      add_cell(n->arena, names, cell ? cell_name(n, chart, cell) : NULL);
      add_label(n, labels, chart, cell);
    }
  }
  return table;
}

// A wide one is cut into several.
static Node *square_table(Narrator *n, const Chart *chart) {
  Node *tables = node_new(n->arena, (Node){.kind = NODE_SECTION});
  const Cell **cells = NEW(n->arena, const Cell *, chart->extent[0] * chart->extent[1]);
  EACH (cell, chart->cells)
    cells[(cell->state.numbers[0] - chart->origin[0]) * chart->extent[1] + cell->state.numbers[1] -
          chart->origin[1]] = cell;
  for (Stones first = 0; first < chart->extent[1]; first += COLUMNS_IN_TABLE) {
    Stones end =
        first + COLUMNS_IN_TABLE < chart->extent[1] ? first + COLUMNS_IN_TABLE : chart->extent[1];
    Node *table = new_table(n, tables, (size_t)(end - first)),
         *row = ADD_ROW(n->arena, table, SAY(n, "table.two_numbers"));
    for (Stones column = first; column < end; column++)
      add_cell(n->arena, row, number(n, chart->origin[1] + column));
    for (Stones line = 0; line < chart->extent[0]; line++) {
      row = ADD_ROW(n->arena, table, number(n, chart->origin[0] + line));
      for (Stones column = first; column < end; column++)
        add_label(n, row, chart, cells[line * chart->extent[1] + column]);
    }
  }
  return tables->children.count == 1 ? tables->children.items[0] : tables;
}

Node *chart_table(Narrator *n, const Chart *chart) {
  return chart->shape == CHART_LIST   ? NULL
         : chart->shape == CHART_GRID ? square_table(n, chart)
                                      : table_in_rows(n, chart);
}

static bool draw_strip(Canvas *canvas, const Chart *chart) {
  Narrator *n = canvas->n;
  int columns = (int)columns_of(n, chart),
      width = larger(CELL, (int)widest_name(n, chart) * LABEL_LETTER + 8);
  for (int i = 0; i < (int)chart->cells.count && i < CELLS_DRAWN; i++) {
    const Cell *cell = &chart->cells.items[i];
    int y = i / columns * CELL_ROW + CELL / 2 + 2;
    draw_cell(canvas, i % columns * width + width / 2 + 2, y, width, cell_name(n, chart, cell),
              n->options.is_blank ? NULL : label_in(n, chart, cell->label),
              !cell->label && !n->options.is_blank);
    canvas->figure->height = y + CELL + 6;
  }
  canvas->figure->width = columns * width + 4;
  return chart->cells.count <= CELLS_DRAWN;
}

Node *chart_figure(Narrator *n, const Scene *scene) {
  const Chart *chart = scene->chart;
  Canvas canvas = new_canvas(n);
  if (!wants_figures(n) || chart->shape == CHART_LIST ||
      !(chart->shape == CHART_STRIP  ? draw_strip(&canvas, chart)
        : chart->shape == CHART_GRID ? draw_grid(&canvas, scene)
                                     : draw_network(&canvas, chart->game, scene)))
    return NULL;
  return finish_figure(&canvas,
                       SAY(n, n->options.is_blank ? "chart.blank"
                              : chart->has_values ? "chart.of_values"
                                                  : "chart.of_letters"),
                       chart->shape == CHART_GRID ? SAY(n, "chart.axes") : NULL);
}

Node *options_figure(Narrator *n, const Chart *chart, State token) {
  Canvas canvas = new_canvas(n);
  if (!wants_figures(n) ||
      !draw_options(&canvas, &(Scene){state_alone(&token, chart->rule), .chart = chart}))
    return NULL;
  Moves moves = moves_from(n->arena, token, 0);
  return finish_figure(&canvas,
                       SAY(n, "chart.options", CONTENT("size", state_node(n, token)),
                           NUMBER("n", moves.count),
                           CONTENT("options", options_listed(n, moves, "list.and"))),
                       SAY(n, chart->has_values ? "graph.arrows" : "strip.letters"));
}

Scene scene_of(Narrator *n, const Chart *chart, bool with_pieces) {
  Position position = n->trace->position;
  bool fits = sole_game(position) && (position.states.count == 1 || chart->shape == CHART_GRAPH);
  return (Scene){with_pieces && fits ? position : (Position){0}, .chart = chart};
}
