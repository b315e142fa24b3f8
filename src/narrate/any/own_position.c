// The position itself, once its game's chart is known: P or N, and the moves that make it so.
#include "narrate/any/tellers.h"
#include "narrate/chart/figures.h"
#include "narrate/tables.h"

enum { OPTIONS_NAMED = 6, REPLIES_LISTED = 16 };

Node *reduction_formula(Narrator *n, Stones size, HeapValue value) {
  return styled(n->arena, STYLE_FORMULA,
                SAY(n, "period.formula", NUMBER("size", size),
                    NUMBER("times", (size - value.like) / value.period),
                    NUMBER("period", value.period), NUMBER("like", value.like)));
}

void tell_heap_label(Narrator *n, const Step *step) {
  const Working *working = n->trace->working;
  Stones size = *working->cell.state.numbers, like = step->heap_value.like;
  begin_slide(n, "size");
  subheading(n, "heading.our_heap");
  if (like != size) {
    light(n, cell_part(n, (State){working->chart->game, &like, 1}));
    TELL(n, step, "labels.like", NUMBER("size", size), NUMBER("like", like),
         CONTENT("formula", reduction_formula(n, size, step->heap_value)));
    begin_slide(n, "size");
  }
  TELL(n, step, step->heap_value.label ? "labels.heap_n" : "labels.heap_p", NUMBER("size", size));
  if (step[-1].kind != STEP_PATTERN) // it has just been worked
    return;
  if (is_brief(n) || !add_exhibit(n, working_figure(n, working)))
    show_exhibit(n, n->start);
}

void tell_moves_to_p(Narrator *n, const Step *target) {
  Moves moves = n->trace->winning_moves;
  light(n, "move");
  TELL(n, target, "labels.targets", NUMBER("n", moves.count),
       CONTENT("options", options_listed(n, moves, "list.and")));
}

static Node *options_with_letters(Narrator *n, const Step *first) {
  Nodes items = {0};
  EACH_IN_RUN (step, n, first)
    PUSH(n->arena, items,
         SAY(n, "chart.option", CONTENT("position", option_node(n, step->option.move)),
             CONTENT("letter", letter_of(n, step->option.refutation != NULL))));
  return listed(n, items, "list.and");
}

// Its moves on the chart, where that has room for them.
static void show_own_moves(Narrator *n) {
  const Working *working = n->trace->working;
  const Chart *chart = working->chart;
  Moves winning = n->trace->winning_moves;
  if (chart->shape == CHART_STRIP && !is_brief(n) && add_exhibit(n, working_figure(n, working)))
    return;
  Scene scene = scene_of(n, chart);
  scene.moves = winning;
  bool is_on_chart = chart->shape != CHART_STRIP && chart->shape != CHART_LIST &&
                     cell_of(chart, working->cell.state);
  if (is_on_chart && has_slides(n) && stage_exhibit(n, chart_figure(n, &scene, chart->cells)))
    return;
  show_exhibit(n, chart->shape == CHART_LIST && winning.count && n->table ? n->table : NULL);
  EACH (move, winning)
    light(n, cell_part(n, left_by(*move)));
}

// Of where a move leads, if the chart is not shown that far.
static void tell_place_in_pattern(Narrator *n, const Chart *chart, Move move) {
  const Pattern *pattern = &chart->pattern;
  if (!pattern->period || move.parts.count > 1)
    return;
  Stones size = *left_by(move).numbers, place = place_in(chart, size);
  if (place < chart->needed || place < pattern->preperiod + pattern->period)
    return;
  Stones times = (place - pattern->preperiod) / pattern->period;
  ASIDE(n, NULL, "chart.like", NUMBER("position", size), NUMBER("times", times),
        NUMBER("like", number_at(chart, (size_t)(place - times * pattern->period))),
        NUMBER("period", period_of(chart)));
}

void tell_own_moves(Narrator *n, const Step *first) {
  const Working *working = n->trace->working;
  Moves winning = n->trace->winning_moves;
  begin_slide(n, "size move");
  subheading(n, "heading.our_position");
  Slot position = CONTENT("position", state_node(n, working->cell.state));
  if (working->moves <= OPTIONS_NAMED)
    TELL(n, first, "chart.moves", position, NUMBER("n", working->moves),
         CONTENT("options", options_with_letters(n, first)));
  else if (winning.count)
    TELL(n, first, "chart.winning", position, NUMBER("moves", working->moves),
         NUMBER("n", winning.count), CONTENT("options", options_listed(n, winning, "list.and")));
  else
    TELL(n, first, "chart.no_winning", position, NUMBER("moves", working->moves));
  if (winning.count)
    tell_place_in_pattern(n, working->chart, *winning.items);
  TELL(n, NULL, key_of(n, "search.verdict", player_name(n->trace->winner)));
  show_own_moves(n);
  // A list names no N-position, so only the replies let a reader check a loss.
  bool needs_replies = working->chart->shape == CHART_LIST && !winning.count &&
                       working->moves > OPTIONS_NAMED && working->moves <= REPLIES_LISTED;
  if (is_detailed(n) || (needs_replies && !is_brief(n))) {
    begin_slide(n, "");
    TELL(n, NULL, "chart.replies");
    add_table_once(n, option_table(n));
  }
}
