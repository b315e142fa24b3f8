// A game from its end: the first labels one by one, and then their chart.
#include "narrate/any/phrases.h"
#include "narrate/chart/figures.h"
#include "narrate/chart/mex.h"
#include "narrate/chart/shown.h"
#include "narrate/chart/table.h"
#include "narrate/chart/tellers.h"
#include "notation/write.h"

enum { LOST_NAMED = 12, FEWEST_TOGETHER = 4, CELLS_APART = 7 };

static bool is_asked(const Narrator *n) {
  return n->document->kind == DOCUMENT_VALUES;
}

static Node *cells_listed(Narrator *n, Cells cells, size_t count) {
  Nodes items = {0};
  EACH (cell, cells)
    PUSH(n->arena, items, state_node(n, cell->state));
  return listed_with_rest(n, items, count, "list.and");
}

static bool is_by_formula(const Narrator *n, const Chart *chart) {
  return has_values(chart) && has_formula(chart->game) && !is_detailed(n);
}

static bool has_only_worked_cells(const Chart *chart) {
  if (chart->shape == CHART_LIST)
    return chart->positions <= chart->worked.count;
  return chart->shape == CHART_STRIP && chart->needed <= chart->worked.count;
}

static void tell_letter(Narrator *n, const Step *step) {
  const Working *working = step->working;
  Moves named = {0};
  EACH (option, working->options)
    if (!working->cell.label || (!option->label && !named.count))
      PUSH(n->arena, named, option->move);
  const char *key = working->cell.label ? "graph.n" : "graph.p";
  TELL(n, step, working->moves ? key : key_for_rule(n, "graph.end"),
       CONTENT("position", state_node(n, working->cell.state)),
       NUMBER("n", working->cell.label ? 1 : working->moves),
       CONTENT("options", options_listed(n, named, "list.and")));
}

static bool is_won_by_move(const Step *step) {
  return step->working->cell.label && step->working->moves;
}

static bool has_winning_move(const Working *working, Move move) {
  EACH (option, working->options)
    if (!option->label && is_same_state(left_by(option->move), left_by(move)))
      return true;
  return false;
}

// Many N-positions in a row say one thing, and share a line. Returns the last that it has told.
static const Step *tell_line(Narrator *n, const Step *first, const Step *last) {
  const Step *end = first;
  while (end < last && is_won_by_move(end) && is_won_by_move(end + 1))
    end++;
  if (end - first + 1 < FEWEST_TOGETHER || is_detailed(n)) {
    tell_letter(n, first);
    return first;
  }
  const LabelledMove *target = first->working->options.items;
  while (target->label)
    target++;
  Nodes positions = {0};
  bool is_shared = true;
  for (const Step *step = first; step <= end; step++) {
    PUSH(n->arena, positions, state_node(n, step->working->cell.state));
    is_shared &= has_winning_move(step->working, target->move);
  }
  if (!is_shared && positions.count < CELLS_APART) {
    tell_letter(n, first);
    return first;
  }
  TELL(n, end, is_shared ? "graph.many_n" : "graph.many_n.apart",
       CONTENT("positions", listed(n, positions, "list.and")),
       CONTENT("option", option_node(n, target->move)));
  return end;
}

static void tell_letters(Narrator *n, const Step *first, const Step *last) {
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  for (const Step *step = first; step <= last; step++) {
    begin_item(n, list, "size");
    step = tell_line(n, step, last);
    // On paper the chart follows, unless these are all of it.
    if (step == last && has_only_worked_cells(step->working->chart) && !is_asked(n))
      add_exhibit(n, working_figure(n, step->working));
    else if (has_slides(n) && !n->options.is_example)
      stage_exhibit(n, working_figure(n, step->working));
  }
}

static void tell_ends(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  TELL(n, step, has_values(chart) ? "chart.ends.values" : key_for_rule(n, "chart.ends"),
       NUMBER("n", chart->end_positions),
       CONTENT("positions", cells_listed(n, chart->ends, chart->end_positions)));
}

static bool is_worth_showing(Narrator *n, const Chart *chart) {
  if (is_by_formula(n, chart) || has_only_worked_cells(chart))
    return false;
  bool adds_only_open_cell =
      chart->needed == chart->worked.count + 1 && LAST(needed_cells(chart)).is_open;
  if (chart->shape == CHART_STRIP && has_values(chart) && adds_only_open_cell)
    return false;
  return !is_brief(n) || chart->pattern.proof != UNPROVED;
}

// Otherwise what is said of a game would stand under the heading of the one before.
static bool has_own_heading(const Narrator *n, const Chart *chart) {
  return has_values(chart) && !sole_game(n->trace->position) && !n->options.follows_task &&
         !is_brief(n);
}

// In a sum, the reader must be told which game is meant.
static void tell_that_it_is_above(Narrator *n, const Step *step, const Chart *chart) {
  if (sole_game(n->trace->position) || has_own_heading(n, chart))
    TELL(n, step, "chart.above");
  else if (!n->options.follows_task)
    TELL(n, step, "chart.above_of", CONTENT("game", game_name(n, chart->game)));
}

static void tell_first_labels(Narrator *n, const Step *first, const Step *last) {
  const Chart *chart = first->working->chart;
  bool needs_no_working = is_by_formula(n, chart) && full_range(chart->game) && !is_asked(n);
  if (is_brief(n) || needs_no_working)
    return;
  if (has_shown(n, chart, chart->worked)) {
    begin_slide(n, "");
    if (has_own_heading(n, chart) && (has_only_worked_cells(chart) || is_worth_showing(n, chart)))
      begin_values(n, chart->game);
    if (has_only_worked_cells(chart) && !is_asked(n)) // and so no chart follows to say it
      tell_that_it_is_above(n, NULL, chart);
    return;
  }
  if (has_values(chart)) {
    begin_values(n, chart->game);
  } else {
    begin_slide(n, "");
    show_exhibit(n, NULL);
    subheading(n, "heading.labels");
  }
  bool is_resumed = false;
  while (count_from_zero(chart, chart->worked) && first < last &&
         has_shown_number(n, chart, *first->working->cell.state.numbers)) {
    first++;
    is_resumed = true;
  }
  note_shown(n, chart, chart->worked);
  n->worked = chart;
  if (is_resumed)
    TELL(n, NULL, "chart.resumed", CONTENT("position", state_node(n, first->working->cell.state)));
  else if (has_values(chart))
    tell_once(n, NULL, "mex.from_empty");
  else if (!tell_once(n, NULL, "graph.rule"))
    TELL(n, NULL, "graph.again");
  if (!is_resumed && first->working->moves &&
      chart->end_positions) // there were too many ends to work each
    tell_ends(n, first - 1);
  if (!has_values(chart)) {
    tell_letters(n, first, last);
    return;
  }
  MexRows rows = {0};
  for (const Step *step = first; step <= last; step++)
    PUSH(n->arena, rows, (MexRow){step, step->working});
  tell_mex_rows(n, rows);
}

static bool needs_own_working(Narrator *n, const Working *working) {
  const Chart *chart = working->chart;
  if (is_brief(n) || is_detailed(n))
    return is_detailed(n);
  if (has_formula(chart->game) || chart->pattern.proof != UNPROVED)
    return false;
  EACH (worked, chart->worked)
    if (is_same_state(worked->state, working->cell.state))
      return false;
  const Cell *cell = cell_of(chart, working->cell.state);
  Cells shown = needed_cells(chart);
  bool is_in_sight = cell && cell >= shown.items && cell < shown.items + shown.count;
  if (!is_in_sight || chart->shape == CHART_LIST)
    return true;
  if (!cell->is_open)
    return false;
  return !count_from_zero(chart, shown) || !has_shown_number(n, chart, *cell->state.numbers);
}

// The solutions of a key share their workings.
static bool is_new_working(Narrator *n, const Working *working) {
  State state = working->cell.state;
  return !n->options.compact || !n->options.told->is_shared ||
         is_news(n, arena_format(n->arena, "value of %s in %s", state_text(n->arena, state, false),
                                 state.game->name));
}

static void tell_own_values(Narrator *n, MexRows all) {
  MexRows rows = {0};
  EACH (row, all)
    if (needs_own_working(n, row->working) && is_new_working(n, row->working))
      PUSH(n->arena, rows, *row);
  if (!rows.count)
    return;
  begin_slide(n, "");
  show_exhibit(n, NULL);
  ASIDE(n, NULL, "mex.heaps", NUMBER("n", rows.count));
  tell_mex_rows(n, rows);
}

void tell_own_value(Narrator *n, const Step *step, const Working *working) {
  MexRows rows = {0};
  for (; step && step->board_value.working && step->board_value.working->chart == working->chart;
       step = next_in_run(n->trace, step))
    PUSH(n->arena, rows, (MexRow){step, step->board_value.working});
  tell_own_values(n, rows);
}

void tell_workings(Narrator *n, const Step *first) {
  for (const Step *last; first; first = next_in_run(n->trace, last)) {
    MexRows rows = {0};
    for (last = first;; last++) {
      PUSH(n->arena, rows, (MexRow){last, last->working});
      const Step *next = next_in_run(n->trace, last);
      if (!next || next->working->chart != first->working->chart)
        break;
    }
    if (first->working->is_own)
      tell_own_values(n, rows);
    else
      tell_first_labels(n, first, last);
  }
}

static void tell_asked_cells(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  Slot last = NUMBER("size", *LAST(chart->cells).state.numbers);
  if (chart->game->notation == NOTATION_COINS)
    TELL(n, step, chart->shape == CHART_GRID ? "chart.corners" : "chart.heads");
  else if (!has_values(chart))
    TELL(n, step, "chart.letters");
  else if (chart->shape == CHART_STRIP)
    TELL(n, step, "mex.table", last, CONTENT("game", game_name(n, chart->game)));
  else
    TELL(n, step, "chart.values");
}

static void tell_how_far(Narrator *n, const Step *step, Cells cells) {
  const Chart *chart = step->chart;
  Stones largest = largest_heap_of(n->trace->position, chart->game);
  bool is_whole = cells.count == chart->positions || chart->shape == CHART_LIST;
  if (n->worked != chart && chart->shape == CHART_STRIP && has_shown(n, chart, chart->worked))
    TELL(n, step, "chart.extended", CONTENT("game", game_name(n, chart->game)));
  else if (chart->pattern.saltus)
    TELL(n, step, "chart.parts_nearest");
  else if (chart->pattern.period)
    TELL(n, step, is_brief(n) && !has_values(chart) ? "graph.again" : "labels.go_on");
  else if (count_from_zero(chart, cells))
    TELL(n, step, largest < cells.count ? "mex.further" : "mex.further_start",
         NUMBER("size", largest));
  else if (chart->shape == CHART_GRAPH)
    TELL(n, step, "chart.graph");
  else if (has_values(chart))
    TELL(n, step, is_whole ? "chart.parts" : "chart.parts_nearest");
  else
    TELL(n, step, is_whole ? "chart.all" : "chart.nearest", NUMBER("n", chart->positions));
}

// A list is too long to show, and only its P-positions matter.
static void tell_lost_cells(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  Cells lost = {0};
  bool is_all = chart->cells.count == chart->positions;
  EACH (cell, chart->cells) {
    if (cell->label || cell->is_open)
      continue;
    if (lost.count == LOST_NAMED)
      is_all = false;
    else
      PUSH(n->arena, lost, *cell);
  }
  if (!lost.count)
    return;
  const char *key = is_all ? "chart.lost" : "chart.lost_first";
  TELL(n, step, key, NUMBER("n", lost.count),
       CONTENT("positions", cells_listed(n, lost, lost.count)));
  n->table = add_exhibit(n, gallery_figure(n, lost));
  if (!n->table)
    n->table = stage_exhibit(n, chart_figure(n, &(Scene){.chart = chart}, lost));
}

// Letters are drawn, and values tabulated; a graph is drawn with either.
static Node *exhibit_of(Narrator *n, const Chart *chart, Cells cells) {
  Scene scene = is_asked(n) ? (Scene){.chart = chart} : scene_of(n, chart);
  bool wants_table =
      chart->shape == CHART_STRIP ? has_values(chart) : chart->shape == CHART_GRID && is_asked(n);
  Node *table = chart_table(n, chart, cells);
  Node *figure = wants_table ? NULL : chart_figure(n, &scene, cells);
  if (!figure)
    return table;
  append(n->arena, figure, table);
  return figure;
}

// In numbers, as not every format can mark it.
static void tell_first_period(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  size_t first = chart->pattern.preperiod, last = first + chart->pattern.period - 1;
  if (last > first && !chart->pattern.saltus && chart->pattern.proof != UNPROVED)
    ASIDE(n, step, "period.marked", NUMBER("first", number_at(chart, first)),
          NUMBER("last", number_at(chart, last)));
}

void tell_chart(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  Cells cells = needed_cells(chart);
  if (!is_asked(n) && !is_worth_showing(n, chart))
    return;
  begin_slide(n, "");
  show_exhibit(n, NULL);
  bool follows_heading = has_own_heading(n, chart) && n->worked != chart;
  if (is_asked(n) || (chart->pattern.proof != UNPROVED && !follows_heading))
    subheading(n, is_asked(n) ? "heading.table" : "heading.pattern");
  bool is_old =
      chart->shape != CHART_LIST && has_shown(n, chart, cells) && cells.count > chart->worked.count;
  if (is_old)
    tell_that_it_is_above(n, step, chart);
  else if (is_asked(n))
    tell_asked_cells(n, step);
  else
    tell_how_far(n, step, cells);
  if (chart->shape == CHART_LIST) {
    if (!has_values(chart))
      tell_lost_cells(n, step);
    return;
  }
  if (!is_old && chart->shape == CHART_GRID && cells.count < chart->extent[0] * chart->extent[1])
    ASIDE(n, step, "chart.gaps");
  n->table = exhibit_of(n, chart, cells);
  if (!is_old && n->table->kind != NODE_FIGURE && chart->pattern.period &&
      chart->pattern.preperiod < cells.count)
    tell_first_period(n, step);
  (is_old ? stage_exhibit : add_exhibit)(n, n->table);
  note_shown(n, chart, cells);
  const char *formula = game_key(n, chart->game, "formula");
  if (is_asked(n) && chart->game->head_value && has_values(chart) && has_sentence(n, formula))
    TELL(n, step, formula);
}
