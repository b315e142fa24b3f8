// How a teacher meets a new game: where it ends, the first labels from there, and a chart of them.
#include "engine/parts.h"
#include "games/own/network.h"

#include <stdlib.h>

enum {
  ENDS_NAMED = 8,
  CELLS_WORKED = 5,
  VERTICES_WORKED = 12,
  CELLS_IN_STRIP = 36,
  CELLS_IN_LIST = 120,
  GRID_SIDE = 12,
  REPEATS_SEEN = 3, // before a pattern is worth a word
};

// Keeps the `most` cells that lie nearest the end, in that order.
static void keep_nearest(Arena *arena, Cells *cells, size_t most, Cell cell) {
  if (cells->count == most && !is_nearer_end(&cell, &LAST(*cells)))
    return;
  cell.state.numbers = copy_numbers(arena, cell.state);
  if (cells->count < most)
    PUSH(arena, *cells, cell);
  size_t place = cells->count - 1;
  for (; place && is_nearer_end(&cell, &cells->items[place - 1]); place--)
    cells->items[place] = cells->items[place - 1];
  cells->items[place] = cell;
}

typedef struct {
  Arena *arena;
  Chart *chart;
  const Tabulation *table;
  Cells worked;
} Survey;

static Cell cell_at(const Survey *survey, size_t entry, Stones *numbers) {
  const TabulatedState *found = &survey->table->entries.items[entry];
  return (Cell){read_tabulated(survey->table, entry, numbers),
                survey->chart->has_values ? found->value : found->value != 0, found->level};
}

static void find_nearest(Survey *survey, size_t cells) {
  Chart *chart = survey->chart;
  Stones numbers[MOST_TABULATED_NUMBERS];
  chart->positions = survey->table->entries.count;
  bool is_whole = chart->shape == CHART_GRAPH && chart->positions <= VERTICES_WORKED;
  for (size_t entry = chart->positions; entry--;) { // those found last tend to be the nearest
    Cell cell = cell_at(survey, entry, numbers);
    chart->end_positions += !cell.level;
    if (cell.level)
      keep_nearest(survey->arena, &survey->worked, is_whole ? VERTICES_WORKED : CELLS_WORKED, cell);
    else
      keep_nearest(survey->arena, &chart->ends, ENDS_NAMED, cell);
    if (cells)
      keep_nearest(survey->arena, &chart->cells, cells, cell);
  }
}

// It starts at the corner, unless the game ends far from there.
static void fill_grid(Survey *survey) {
  Chart *chart = survey->chart;
  Stones numbers[MOST_TABULATED_NUMBERS];
  for (size_t axis = 0; axis < 2; axis++) {
    Stones end = chart->ends.items->state.numbers[axis];
    chart->origin[axis] = end < GRID_SIDE ? 0 : end + 1 - GRID_SIDE;
  }
  for (size_t entry = 0; entry < chart->positions; entry++) {
    Cell cell = cell_at(survey, entry, numbers);
    Stones place[] = {numbers[0] - chart->origin[0], numbers[1] - chart->origin[1]};
    if (place[0] >= GRID_SIDE || place[1] >= GRID_SIDE)
      continue;
    cell.state.numbers = copy_numbers(survey->arena, cell.state);
    PUSH(survey->arena, chart->cells, cell);
    for (size_t axis = 0; axis < 2; axis++)
      chart->extent[axis] =
          place[axis] < chart->extent[axis] ? chart->extent[axis] : place[axis] + 1;
  }
}

static Stones distance(const Chart *chart, Stones from, Stones to) {
  return chart->period.runs_down ? from - to : to - from;
}

static Stones gap_between(const Chart *chart, size_t near, size_t far) {
  return distance(chart, *strip_cell(chart, near)->state.numbers,
                  *strip_cell(chart, far)->state.numbers);
}

// The first cell from which the strip repeats after so many cells.
static size_t start_of_repeats(const Chart *chart, size_t cells) {
  size_t last = chart->cells.count - 1, first = last + 1 - cells;
  while (first &&
         strip_cell(chart, first - 1)->label == strip_cell(chart, first - 1 + cells)->label &&
         gap_between(chart, first - 1, first - 1 + cells) == gap_between(chart, last - cells, last))
    first--;
  return first;
}

// A pattern that fails further on, where the search has been, is not worth suggesting.
static bool holds_throughout(const Survey *survey) {
  const Chart *chart = survey->chart;
  size_t first = chart->period.first;
  Stones numbers[MOST_TABULATED_NUMBERS], start = *strip_cell(chart, first)->state.numbers;
  for (size_t entry = 0; entry < survey->table->entries.count; entry++) {
    Cell cell = cell_at(survey, entry, numbers);
    if (chart->period.runs_down ? *numbers > start : *numbers < start)
      continue;
    Stones rest = distance(chart, start, *numbers) % chart->period.length;
    size_t like = first;
    while (gap_between(chart, first, like) < rest)
      like++;
    if (gap_between(chart, first, like) != rest || strip_cell(chart, like)->label != cell.label)
      return false;
  }
  return true;
}

static void find_period(Survey *survey) {
  Chart *chart = survey->chart;
  size_t count = chart->cells.count;
  chart->period.runs_down = chart->cells.items->level && !LAST(chart->cells).level;
  for (size_t cells = 1; cells * REPEATS_SEEN <= count && count >= GRID_SIDE; cells++) {
    size_t first = chart->period.first = start_of_repeats(chart, cells);
    if (2 * first > count || count - first < REPEATS_SEEN * cells)
      continue;
    chart->period.length = gap_between(chart, first, first + cells);
    chart->period.cells = holds_throughout(survey) ? cells : 0;
    return;
  }
}

static Chart *new_chart(Arena *arena, const Trace *trace, const Game *game) {
  Chart *chart = NEW(arena, Chart, 1);
  *chart = (Chart){game, trace->position.rule, trace->method == METHOD_VALUES,
                   game->network        ? CHART_GRAPH
                   : stands_apart(game) ? CHART_STRIP
                   : game->numbers == 2 ? CHART_GRID
                                        : CHART_LIST};
  return chart;
}

static void record_working_of(Survey *survey, Trace *trace) {
  Arena *arena = survey->arena;
  const Chart *chart = survey->chart;
  record_step(arena, trace, (Step){STEP_END_POSITIONS, .chart = chart});
  EACH (cell, survey->worked) {
    Numbers reached =
        chart->has_values ? labels_reached(arena, cell->state, BY_GRUNDY_VALUE) : (Numbers){0};
    record_step(arena, trace, (Step){STEP_POSITION_LABEL, .cell = {chart, *cell, reached}});
  }
}

static void record_cells(Arena *arena, Trace *trace, const Chart *chart) {
  record_step(arena, trace, (Step){STEP_CHART, .chart = chart});
  if (chart->period.cells)
    record_step(arena, trace, (Step){STEP_PATTERN, .chart = chart});
}

// A graph is labelled whole, wherever its tokens stand.
static States starts_of(Arena *arena, Position position, const Game *game) {
  States starts = {0};
  for (Stones vertex = 0; game->network && vertex < game->network->vertices.count; vertex++) {
    State token = {game, &vertex, 1};
    PUSH(arena, starts, (State){game, copy_numbers(arena, token), 1});
  }
  EACH (state, position.states)
    if (state->game == game && !game->network)
      PUSH(arena, starts, *state);
  return starts;
}

void record_chart(Arena *arena, Trace *trace, const Game *game) {
  static const size_t nearest[] = {
      [CHART_STRIP] = CELLS_IN_STRIP, [CHART_GRAPH] = CELLS_IN_LIST, [CHART_LIST] = CELLS_IN_LIST};
  Chart *chart = new_chart(arena, trace, game);
  States starts = starts_of(arena, trace->position, game);
  // What other positions have added to the shelf's table cannot arise from this one.
  Tabulation own = {arena_new(), game, chart->rule}, *table = tabulation_of(game, chart->rule);
  table = is_tabulation_of(table, starts) ? table : &own;
  Stones value;
  EACH (start, starts)
    tabulate(table, *start, &value);
  Survey survey = {arena, chart, table};
  if (table->status == SEARCH_SOUND) {
    find_nearest(&survey, nearest[chart->shape]);
    if (chart->shape == CHART_GRID)
      fill_grid(&survey);
    if (chart->shape != CHART_LIST)
      SORT(chart->cells, compare_cells);
    if (chart->shape == CHART_STRIP)
      find_period(&survey);
    EACH (cell, survey.worked) // whose options the narrator looks up on the shelf
      can_solve(state_alone(&cell->state, chart->rule));
    record_working_of(&survey, trace);
    record_cells(arena, trace, chart);
  }
  arena_free(own.arena);
}

// The board that a cell of `values` stands for.
static State board_at(Arena *arena, State place) {
  const Game *game = place.game;
  if (game->notation == NOTATION_COINS) {
    Stones *coins = NEW(arena, Stones, *place.numbers + 1);
    coins[*place.numbers ? *place.numbers - 1 : 0] = *place.numbers != 0;
    return (State){game, coins, *place.numbers ? *place.numbers : 1};
  }
  if (game->settle)
    game->settle(arena, &place, NULL);
  return place;
}

static bool add_asked_cell(Arena *arena, Chart *chart, State place) {
  place.numbers = copy_numbers(arena, place);
  State board = board_at(arena, place);
  Position alone = state_alone(&board, chart->rule);
  if (!(chart->has_values ? can_value(alone) : can_solve(alone)))
    return false;
  PUSH(arena, chart->cells,
       (Cell){place, chart->has_values ? value_of(board) : winner_of(alone) == PLAYER_FIRST,
              count_moves(board) != 0});
  return true;
}

const Trace *trace_chart(Arena *arena, const Game *game, Rule rule, Stones max) {
  max = game->network ? game->network->vertices.count - 1 : max;
  size_t numbers = game->numbers ? game->numbers : 1;
  State last = board_at(arena, (State){game, (Stones[]){max, max}, numbers});
  Trace *trace = blank_trace(arena, sum_of(arena, (States){&last, 1}, rule));
  trace->method = rule == RULE_NORMAL ? METHOD_VALUES : METHOD_SEARCH;
  Chart *chart = new_chart(arena, trace, game);
  chart->shape = chart->shape == CHART_LIST ? CHART_STRIP : chart->shape;
  chart->extent[0] = chart->extent[1] = max + 1;
  Numbers labels = {0};
  for (Stones first = 0; first <= max; first++)
    for (Stones second = 0; second <= (numbers == 2 ? max : 0); second++) {
      if (!add_asked_cell(arena, chart, (State){game, (Stones[]){first, second}, numbers}))
        return NULL;
      PUSH(arena, labels, LAST(chart->cells).label);
    }
  trace->values = (Position){labels.items, labels.count};
  Survey survey = {arena, chart, tabulation_of(game, rule)};
  bool is_tabulated = game->notation != NOTATION_COINS && (rule == RULE_NORMAL || !game->splits);
  if (is_tabulated) {
    find_nearest(&survey, 0);
    record_working_of(&survey, trace);
  }
  if (is_tabulated && chart->shape == CHART_STRIP)
    find_period(&survey);
  chart->positions = chart->cells.count;
  record_cells(arena, trace, chart);
  return trace;
}
