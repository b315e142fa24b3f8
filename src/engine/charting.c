// How a teacher meets a game: the first labels from its end, a chart of them, and its pattern.
#include "engine/parts.h"
#include "engine/survey.h"
#include "engine/working.h"
#include "games/coins.h"
#include "games/own/network.h"
#include "games/sizes.h"
#include "games/tartan.h"

enum {
  SIZES_NEEDED = 40,  // where no period shortens the table
  SIZES_CHARTED = 60, // for whoever asks for the table alone
  FIRST_VALUES_WORKED = 7,
  SEEN_AT_LEAST = 120, // numbers, before `values` speaks of a pattern
  MOVES_AHEAD = 200000,
};

static Stones smaller(Stones a, Stones b) {
  return a < b ? a : b;
}

static ChartShape shape_for(const Game *game) {
  if (game->network)
    return CHART_GRAPH;
  if (stands_apart(game))
    return CHART_STRIP;
  return game->numbers == 2 ? CHART_GRID : CHART_LIST;
}

static Chart *new_chart(Arena *arena, const Game *game, Labelling labelling) {
  Chart *chart = NEW(arena, Chart, 1);
  *chart = (Chart){game, labelling, shape_for(game), .stride = 1};
  return chart;
}

// `name` is the cell's own state, which for `values` may stand for another.
static void add_cell(Arena *arena, Chart *chart, State name, State board) {
  name.numbers = copy_numbers(arena, name);
  PUSH(arena, chart->cells, (Cell){name, label_of(board, chart->labelling), (size_t)*name.numbers});
}

static void use_proved_pattern(Arena *arena, Chart *chart) {
  chart->pattern = *proved_pattern(chart->game, chart->labelling);
  for (size_t i = 0; i < chart->pattern.period; i++)
    PUSH(arena, chart->cycle,
         label_of_size(chart->game, chart->labelling, chart->pattern.preperiod + i));
}

// The state of the game that lies furthest from the end is left for its own working.
static void leave_own_cell_open(Chart *chart, Position position) {
  Cell *furthest = NULL;
  EACH (state, position.states) {
    Cell *cell = state->game == chart->game ? (Cell *)cell_of(chart, *state) : NULL;
    if (state->game == chart->game && !cell)
      return;
    if (cell && (!furthest || is_nearer_end(furthest, cell)))
      furthest = cell;
  }
  bool is_worked =
      furthest && chart->worked.count && !is_nearer_end(&LAST(chart->worked), furthest);
  if (furthest && furthest->level && !is_worked && !chart->pattern.period)
    furthest->is_open = chart->shape != CHART_GRAPH;
}

const Chart *chart_sizes(Arena *arena, Position position, const Game *game, Labelling labelling,
                         Stones last_worked, bool with_period) {
  Chart *chart = new_chart(arena, game, labelling);
  Stones sizes = largest_heap_of(position, game) + 1;
  if (with_period)
    use_proved_pattern(arena, chart);
  chart->needed = chart->pattern.period ? places_showing(&chart->pattern)
                                        : (size_t)smaller(sizes, SIZES_NEEDED);
  for (Stones size = 0; size < chart->needed || size < smaller(sizes, SIZES_CHARTED); size++)
    add_cell(arena, chart, (State){game, &size, 1}, (State){game, &size, 1});
  chart->positions = chart->cells.count;
  chart->worked = (Cells){chart->cells.items, (size_t)last_worked + 1};
  leave_own_cell_open(chart, position);
  return chart;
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

static bool search_all(Search *search, States starts) {
  uint32_t entry;
  EACH (start, starts)
    if (!search_position(search, state_alone(start, search->rule), &entry))
      return false;
  return true;
}

const Chart *chart_states(Arena *arena, Position position, const Game *game, Labelling labelling) {
  Chart *chart = new_chart(arena, game, labelling);
  States starts = starts_of(arena, position, game);
  Search own = new_search(arena_new(), rule_of(labelling), game);
  Search *search = &game->memo->states[own.rule];
  if (!is_search_of(search, starts)) // what other positions have added cannot arise from this one
    search = &own;
  if (search_all(search, starts) && !own.has_been_full) {
    survey_beginning(arena, chart, search);
    if (chart->shape == CHART_STRIP)
      survey_pattern(arena, chart, search);
    if (chart->shape == CHART_GRID && !has_values(chart))
      survey_remainders(arena, chart, search);
    survey_cells(arena, chart, search);
    leave_own_cell_open(chart, position);
  }
  arena_free(own.store.arena);
  return chart;
}

void record_chart(Arena *arena, Trace *trace, const Chart *chart, bool asks_period) {
  if (sole_game(trace->position))
    trace->chart = chart;
  if (chart->end_positions)
    record_step(arena, trace, (Step){STEP_ENDS, .chart = chart});
  EACH (cell, chart->worked)
    record_step(arena, trace,
                (Step){STEP_WORKING, .working = work_out(arena, chart, *cell, false)});
  record_step(arena, trace, (Step){STEP_CHART, .chart = chart});
  if (has_values(chart) && has_formula(chart->game))
    record_step(arena, trace, (Step){STEP_FORMULA, .chart = chart});
  if (asks_period || chart->pattern.period)
    record_step(arena, trace, (Step){STEP_PATTERN, .chart = chart});
  if (chart->remainders.modulus)
    record_step(arena, trace, (Step){STEP_REMAINDERS, .chart = chart});
}

// The board that a cell of `values` stands for.
static State board_at(Arena *arena, State name) {
  if (*name.game->factors)
    return board_with_head(arena, name.game, (Coin){name.numbers[1], name.numbers[0]});
  if (name.game->notation == NOTATION_COINS)
    return single_head(arena, name.game, *name.numbers);
  if (name.game->settle)
    name.game->settle(arena, &name, NULL);
  return name;
}

// A splitting rule is first searched alone, which can name a cycle.
static bool add_asked_cell(Arena *arena, Chart *chart, State name) {
  State board = board_at(arena, name);
  Position alone = state_alone(&board, rule_of(chart->labelling));
  if (!(has_values(chart) ? can_value(alone) : can_solve(alone)) || has_outgrown_searches(alone))
    return false;
  add_cell(arena, chart, name, board);
  return true;
}

// A short table is too little to see a pattern in, so the search goes further if that is cheap.
static void look_for_pattern(Arena *arena, Chart *chart, const Search *search) {
  Search ahead = new_search(arena_new(), search->rule, chart->game);
  ahead.most_moves = MOVES_AHEAD;
  bool goes_ahead = chart->positions == chart->cells.count && chart->positions < SEEN_AT_LEAST;
  for (Stones number = 0; goes_ahead && number < SEEN_AT_LEAST; number++)
    goes_ahead =
        search_all(&ahead, (States){&(State){chart->game, &number, 1}, 1}) && !ahead.has_been_full;
  survey_pattern(arena, chart, goes_ahead ? &ahead : search);
  arena_free(ahead.store.arena);
}

static void use_rising_pattern(Chart *chart) {
  uint32_t labels[SEEN_AT_LEAST];
  for (Stones size = 0; size < SEEN_AT_LEAST; size++)
    labels[size] = (uint32_t)value_of((State){chart->game, &size, 1});
  chart->pattern = find_rising_pattern(chart->game, labels, SEEN_AT_LEAST);
}

static void add_reasoning(Arena *arena, Chart *chart) {
  const Game *game = chart->game;
  bool is_searched_whole = !has_values(chart) && game->splits;
  if (is_searched_whole || game->notation == NOTATION_COINS)
    return;
  if (game->notation == NOTATION_HEAPS) {
    chart->worked = (Cells){chart->cells.items, smaller(chart->cells.count, FIRST_VALUES_WORKED)};
    use_proved_pattern(arena, chart);
    if (game->is_rising && has_values(chart))
      use_rising_pattern(chart);
    return;
  }
  const Search *search = &game->memo->states[rule_of(chart->labelling)];
  survey_beginning(arena, chart, search);
  if (chart->shape == CHART_STRIP)
    look_for_pattern(arena, chart, search);
  if (chart->shape == CHART_GRID)
    survey_remainders(arena, chart, search);
}

static size_t numbers_of_cell(const Game *game) {
  return game->numbers == 2 || *game->factors ? 2 : 1;
}

State last_board(Arena *arena, const Game *game, Stones max) {
  State name = {game, (Stones[]){max, max}, numbers_of_cell(game)};
  name.numbers = copy_numbers(arena, name);
  return board_at(arena, name);
}

const Trace *trace_values(Arena *arena, const Game *game, Rule rule, Stones max) {
  if (game->network)
    max = game->network->vertices.count - 1;
  size_t numbers = numbers_of_cell(game);
  State last = last_board(arena, game, max);
  Trace *trace = blank_trace(arena, sum_of(arena, (States){&last, 1}, rule));
  if (rule == RULE_NORMAL)
    trace->method = METHOD_VALUES;
  Chart *chart = new_chart(arena, game, labelling_in(trace));
  if (chart->shape == CHART_LIST)
    chart->shape = numbers == 2 ? CHART_GRID : CHART_STRIP;
  Stones least = *game->factors != NULL; // a head has a row and a column
  chart->origin[0] = chart->origin[1] = least;
  chart->extent[0] = chart->extent[1] = max + 1 - least;
  Numbers labels = {0};
  for (Stones first = least; first <= max; first++)
    for (Stones second = least; second <= (numbers == 2 ? max : 0); second++) {
      if (!add_asked_cell(arena, chart, (State){game, (Stones[]){first, second}, numbers}))
        return NULL;
      PUSH(arena, labels, LAST(chart->cells).label);
    }
  trace->values = (Position){labels.items, labels.count};
  add_reasoning(arena, chart);
  chart->positions = chart->needed = chart->cells.count;
  if (is_heap(last) && trace->method == METHOD_SEARCH)
    record_step(arena, trace, (Step){STEP_SEARCH, .moves = count_moves(last)});
  record_chart(arena, trace, chart, is_heap(last));
  if (game->notation != NOTATION_COINS && !game->network)
    record_step(arena, trace, (Step){STEP_TALLY, .chart = chart});
  return trace;
}
