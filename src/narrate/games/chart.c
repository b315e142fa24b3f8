// A general game from its end: the end positions, the first labels, their chart and its pattern.
#include "narrate/games/chart_figure.h"
#include "narrate/games/looks.h"
#include "narrate/games/tellers.h"
#include "narrate/tables.h"

enum { LOST_NAMED = 12, OPTIONS_NAMED = 6 };

static bool is_asked(const Narrator *n) {
  return n->document->kind == DOCUMENT_VALUES;
}

static Node *cells_listed(Narrator *n, Cells cells, size_t count) {
  Nodes items = {0};
  EACH (cell, cells)
    PUSH(n->arena, items, state_node(n, cell->state));
  if (count > cells.count)
    PUSH(n->arena, items, SAY(n, "list.more", NUMBER("n", count - cells.count)));
  return listed(n, items, "list.and");
}

static const char *working_key(Narrator *n, const Chart *chart) {
  return arena_format(n->arena, "first labels of %s, %d, %d", chart->game->name, chart->rule,
                      chart->has_values);
}

// What a slide shows while the cell gets its label.
static Node *cell_exhibit(Narrator *n, const Chart *chart, const Cell *cell) {
  if (!has_slides(n) || n->options.is_example)
    return NULL;
  Position alone = state_alone(&cell->state, chart->rule);
  if (chart->shape == CHART_STRIP)
    return options_figure(n, chart, cell->state);
  if (chart->shape == CHART_LIST)
    return position_figure(n, alone, NULL);
  bool is_framed = chart->shape == CHART_GRID && cell->level;
  return chart_figure(n, &(Scene){is_framed ? alone : (Position){0}, .chart = chart, .last = cell});
}

static void tell_letter(Narrator *n, const Step *step) {
  const Cell *cell = &step->cell.cell;
  Arena *scratch = arena_new();
  Moves moves = moves_from(scratch, cell->state, 0), named = moves;
  for (size_t i = moves.count; i--;)
    if (!label_after_move(scratch, step->cell.chart, cell->state, moves.items[i]))
      named = (Moves){&moves.items[i], 1};
  TELL(n, step, cell->label ? "graph.n" : "graph.p",
       CONTENT("position", state_node(n, cell->state)), NUMBER("n", named.count),
       CONTENT("options", options_listed(n, named, "list.and")));
  arena_free(scratch);
}

static void tell_first_labels(Narrator *n, const Step *first) {
  const Chart *chart = first->cell.chart;
  Node *block = end_paragraph(n);
  Node *into = chart->has_values ? begin_mex_table(n, block, "table.position")
                                 : add_list(n->arena, block, NO_NUMBER);
  bool is_sample = false;
  EACH_IN_RUN (step, n, first) {
    const CellWorking *working = &step->cell;
    Node *exhibit = cell_exhibit(n, chart, &working->cell);
    const char *focus =
        exhibit && chart->shape != CHART_GRID && chart->shape != CHART_LIST ? "size" : "";
    if (chart->has_values) {
      is_sample |=
          tell_mex_row(n, into, step,
                       (MexRow){working->cell.state, working->cell.label, working->reached, focus});
    } else {
      begin_item(n, into, focus);
      tell_letter(n, step);
    }
    stage_exhibit(n, exhibit);
  }
  if (chart->has_values)
    end_mex_table(n, block, is_sample);
}

void tell_ends(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  if (chart->has_values) {
    begin_values(n, chart->game);
  } else {
    begin_slide(n, "");
    show_exhibit(n, NULL);
    subheading(n, "heading.labels");
  }
  if (is_brief(n) || !is_news(n, working_key(n, chart)))
    return;
  if (!chart->has_values && tell_once(n, NULL, "graph.rule"))
    begin_slide(n, "");
  if (chart->game->splits)
    tell_once(n, NULL, "mex.split");
  TELL(n, step, chart->has_values ? "chart.ends.values" : key_for_rule(n, "chart.ends"),
       NUMBER("n", chart->end_positions),
       CONTENT("positions", cells_listed(n, chart->ends, chart->end_positions)));
  if (chart->shape != CHART_STRIP)
    stage_exhibit(n, cell_exhibit(n, chart, &LAST(chart->ends)));
  if (step[1].kind == STEP_POSITION_LABEL)
    tell_first_labels(n, step + 1);
}

static void tell_lost_cells(Narrator *n, const Step *step) {
  Cells lost = {0};
  bool is_all = step->chart->cells.count == step->chart->positions;
  EACH (cell, step->chart->cells)
    if (!cell->label && lost.count == LOST_NAMED)
      is_all = false;
    else if (!cell->label)
      PUSH(n->arena, lost, *cell);
  if (lost.count)
    TELL(n, step, is_all ? "chart.lost" : "chart.lost_first", NUMBER("n", lost.count),
         CONTENT("positions", cells_listed(n, lost, 0)));
}

static void tell_reach(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  bool is_whole = chart->cells.count == chart->positions || chart->shape == CHART_LIST;
  if (is_asked(n))
    TELL(n, step,
         chart->game->notation == NOTATION_COINS ? "chart.heads"
         : chart->has_values                     ? "chart.values"
                                                 : "chart.letters");
  else if (chart->shape == CHART_GRAPH)
    TELL(n, step, "chart.graph");
  else if (n->trace->position.states.count > 1 || chart->game->splits)
    TELL(n, step, is_whole ? "chart.parts" : "chart.parts_nearest");
  else
    TELL(n, step, is_whole ? "chart.all" : "chart.nearest", NUMBER("n", chart->positions));
}

void tell_chart(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  Scene scene = scene_of(n, chart, !is_asked(n));
  scene.marked =
      chart->shape == CHART_STRIP || chart->has_values ? (Moves){0} : n->trace->winning_moves;
  Node *table = chart_table(n, chart);
  bool wants_table = is_asked(n) && chart->shape != CHART_GRAPH;
  Node *figure = wants_table ? NULL : chart_figure(n, &scene);
  if (is_brief(n) && !is_asked(n))
    return;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  if (is_asked(n))
    subheading(n, "heading.table");
  tell_reach(n, step);
  if (chart->shape == CHART_GRID && chart->cells.count < chart->extent[0] * chart->extent[1])
    ASIDE(n, step, "chart.gaps");
  if (!table && !chart->has_values)
    tell_lost_cells(n, step);
  if (!table)
    return;
  append(n->arena, figure ? figure : &(Node){0}, table);
  n->table = figure ? figure : table;
  if (!is_printed(n, table)) {
    add_exhibit(n, n->table);
    return;
  }
  ASIDE(n, NULL, "chart.above");
  stage_exhibit(n, n->table);
}

void tell_seen_pattern(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  if (is_brief(n) && !is_asked(n))
    return;
  begin_slide(n, "");
  TELL(n, step, chart->period.runs_down ? "chart.pattern_down" : "chart.pattern",
       NUMBER("period", chart->period.length),
       NUMBER("first", *strip_cell(chart, chart->period.first)->state.numbers));
}

static Node *options_with_letters(Narrator *n, const Step *first) {
  Nodes items = {0};
  EACH_IN_RUN (step, n, first)
    PUSH(n->arena, items,
         SAY(n, "chart.option", CONTENT("position", option_node(n, step->option.move)),
             CONTENT("letter", letter_of(n, step->option.refutation != NULL))));
  return listed(n, items, "list.and");
}

void tell_own_moves(Narrator *n, const Step *first) {
  const Chart *chart = first_step(n->trace, STEP_CHART)->chart;
  State state = *n->trace->position.states.items;
  Moves winning = n->trace->winning_moves;
  size_t moves = first_step(n->trace, STEP_SEARCH)->moves;
  Node *strip =
      chart->shape == CHART_STRIP && !is_brief(n) ? options_figure(n, chart, state) : NULL;
  begin_slide(n, strip ? "size" : "");
  subheading(n, "heading.our_position");
  Slot position = CONTENT("position", state_node(n, state));
  if (moves <= OPTIONS_NAMED)
    TELL(n, first, "chart.moves", position, NUMBER("n", moves),
         CONTENT("options", options_with_letters(n, first)));
  else if (winning.count)
    TELL(n, first, "chart.winning", position, NUMBER("moves", moves), NUMBER("n", winning.count),
         CONTENT("options", options_listed(n, winning, "list.and")));
  TELL(n, NULL, key_of(n, "search.verdict", player_name(n->trace->winner)));
  if (strip)
    add_exhibit(n, strip);
  else if (!cell_of(chart, state) || !n->table)
    show_exhibit(n, n->start);
  if (is_detailed(n)) {
    begin_slide(n, "");
    TELL(n, NULL, "chart.replies");
    add_table_once(n, option_table(n));
  }
}
