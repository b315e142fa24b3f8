// Grundy values: their formula, their table and period, and the values of the heaps.
#include "doc/plain.h"
#include "narrate/games/strip.h"
#include "narrate/games/tellers.h"
#include "narrate/tables.h"

enum { PERIOD_LISTED = 40 };

static const char *formula_key(Narrator *n, const Game *game) {
  return game_key(n, game, "formula");
}

static void tell_formula(Narrator *n, const Step *step, const Game *game) {
  TELL(n, step, formula_key(n, game));
  note_told(n->options.told, formula_key(n, game));
}

static void tell_reason(Narrator *n, const Step *step, const Game *game) {
  if (!is_brief(n))
    TELL(n, step, game_key(n, game, "reason"));
}

// In `values` it is the answer, and follows the table.
void tell_value_formula(Narrator *n, const Step *step) {
  const Game *game = step->game;
  if (n->document->kind == DOCUMENT_VALUES || (full_range(game) && knows(n, formula_key(n, game))))
    return;
  bool is_new = !knows(n, formula_key(n, game));
  if (full_range(game) && !is_detailed(n))
    begin_values(n, NULL);
  else
    begin_slide(n, "");
  tell_formula(n, step, game);
  if (!is_new)
    return;
  if (!full_range(game))
    begin_slide(n, "");
  tell_reason(n, step, game);
}

static void tell_repeated_values(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  Numbers values = {0};
  for (Stones i = 0; i < period->period; i++)
    PUSH(n->arena, values, label_of(period->game, BY_GRUNDY_VALUE, period->preperiod + i));
  if (values.count <= PERIOD_LISTED)
    ASIDE(n, step, "period.values", NUMBER("n", values.count),
          CONTENT("values", numbers_listed(n, values, "list.comma")));
}

static void tell_table_up_to(Narrator *n, const Step *step, Stones last) {
  const Period *period = &step->period;
  bool is_marked = period->period && period->preperiod <= last;
  TELL(n, step, "mex.table", NUMBER("size", last), CONTENT("game", game_name(n, period->game)));
  if (is_marked)
    TELL(n, step, "period.marked");
}

static void tell_asked_table(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  Stones last = n->trace->values.count - 1;
  begin_slide(n, "");
  subheading(n, period->period ? "heading.value_table" : "heading.table");
  tell_table_up_to(n, step, last);
  add_table_once(n, labels_table(n, period->game, BY_GRUNDY_VALUE, last, period));
  note_sizes(n, period->game, BY_GRUNDY_VALUE, last);
  begin_slide(n, has_formula(period->game) ? "" : period_focus(period));
  begin_section(n, ROLE_RESULT);
  if (has_formula(period->game)) {
    tell_formula(n, step - 1, period->game);
    if (period->period)
      TELL(n, step, "period.always", NUMBER("period", period->period));
    begin_slide(n, "");
    tell_reason(n, step - 1, period->game);
  } else if (period->period) {
    tell_period_proof(n, step);
    tell_repeated_values(n, step);
  } else {
    TELL(n, step, "period.none");
  }
}

void tell_value_period(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  Stones last = last_size_shown(period, 0);
  if (n->document->kind == DOCUMENT_VALUES) {
    tell_asked_table(n, step);
    return;
  }
  if (has_formula(period->game) && !is_detailed(n))
    return;
  begin_slide(n, "");
  subheading(n, "heading.pattern");
  if (sizes_told(n, period->game, BY_GRUNDY_VALUE) <= last)
    tell_table_up_to(n, step, last);
  add_labels(n, period->game, BY_GRUNDY_VALUE, last, period);
  begin_slide(n, period_focus(period));
  tell_period_proof(n, step);
  tell_repeated_values(n, step);
}

static void add_size_and_value(Narrator *n, Node *row, State state, HeapValue value) {
  Stones size = *state.numbers, range = full_range(state.game);
  bool is_reduced = value.like != size && !range && !n->options.is_blank;
  add_cell(n->arena, row,
           is_reduced ? reduction_formula(n, size, value.like,
                                          labels_with_period(state.game, BY_GRUNDY_VALUE)->period)
                      : state_node(n, state));
  add_result(n, row,
             range ? SAY(n, "formula.remainder", NUMBER("size", size), NUMBER("period", range + 1),
                         NUMBER("value", value.label))
                   : number(n, value.label));
}

Node *heap_value_table(Narrator *n) {
  Position sum = n->trace->position;
  Node *table = add_table(n->arena, &(Node){0}, "lrr");
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.heap"));
  add_cell(n->arena, row, SAY(n, has_board(sum) ? "table.position" : "table.size"));
  add_cell(n->arena, row, SAY(n, "table.value"));
  EACH_STEP (step, n->trace, STEP_HEAP_VALUE) {
    HeapValue value = step->heap_value;
    State state = state_at(sum, value.heap);
    row = ADD_ROW(n->arena, table,
                  SAY(n, "heap.ordinal", {"n", value.heap + 1, .in_digits = has_many_heaps(n)}));
    add_size_and_value(n, row, state, value);
    row->step = step->id;
    row->row.sentence = plain_text(
        n->arena, SAY(n, "values.heap", heap_slot(n, value.heap), NUMBER("value", value.label)));
  }
  return table;
}

void tell_heap_values(Narrator *n, const Step *first) {
  const Trace *trace = n->trace;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  if (trace->values.count == 1) {
    subheading(n, "heading.our_heap");
    TELL(n, first, "values.heap", heap_slot(n, 0), NUMBER("value", first->heap_value.label));
    if (first_step(trace, STEP_VERDICT))
      TELL(n, first, key_of(n, "values.single", player_name(trace->winner)));
    return;
  }
  subheading(n, "heading.back_to_nim");
  if (tell_once(n, NULL, "values.why"))
    begin_slide(n, "");
  EACH (state, trace->position.states)
    if (is_nim(state->game)) {
      TELL(n, NULL, "values.nim");
      break;
    }
  TELL(n, NULL, "values.as_nim", CONTENT("position", position_node(n, trace->values)));
  add_table_once(n, heap_value_table(n));
}
