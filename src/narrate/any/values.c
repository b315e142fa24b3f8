// The Grundy values of a sum's states, as a position of Nim.
#include "doc/plain.h"
#include "narrate/any/tellers.h"
#include "narrate/tables.h"

static void add_size_and_value(Narrator *n, Node *row, State state, HeapValue value) {
  Stones size = *state.numbers, range = full_range(state.game);
  bool is_reduced = value.like != size && !range && !n->options.is_blank;
  add_cell(n->arena, row, is_reduced ? reduction_formula(n, size, value) : state_node(n, state));
  add_result(n, row,
             range ? SAY(n, "formula.remainder", NUMBER("size", size), NUMBER("period", range + 1),
                         NUMBER("value", value.label))
                   : number(n, value.label));
}

Node *heap_value_table(Narrator *n) {
  Position sum = n->trace->position;
  Node *table = add_table(n->arena, &(Node){0}, "lrr");
  Node *row = ADD_ROW(n->arena, table, heap_heading(n));
  add_cell(n->arena, row, SAY(n, has_board(sum) ? "table.position" : "table.size"));
  add_cell(n->arena, row, SAY(n, "table.value"));
  EACH_STEP (step, n->trace, STEP_HEAP_VALUE) {
    HeapValue value = step->heap_value;
    State state = state_at(sum, value.heap);
    row = ADD_ROW(n->arena, table,
                  SAY(n, "heap.ordinal", {"n", value.heap + 1, .in_digits = has_many_heaps(n)}));
    add_size_and_value(n, row, state, value);
    row->part = row_part(n, value.heap);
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
    subheading(n, "heading.our_position");
    light(n, "row-1 size");
    TELL(n, first, "values.position",
         CONTENT("position", state_node(n, state_at(trace->position, 0))),
         NUMBER("value", first->heap_value.label));
    if (first_step(trace, STEP_VERDICT))
      TELL(n, first, key_of(n, "values.single", player_name(trace->winner)));
    return;
  }
  if (n->has_begun_values && !sole_game(trace->position)) // each game has had a heading
    heading(n, SAY(n, "heading.back_to_nim"));
  else
    subheading(n, "heading.back_to_nim");
  if (TELL_ONCE(n, NULL, "values.why", noun_slot(n)))
    begin_slide(n, "");
  EACH (state, trace->position.states)
    if (state->game->takes_any) {
      TELL(n, NULL, "values.nim");
      break;
    }
  TELL(n, NULL, "values.as_nim", noun_slot(n),
       CONTENT("position", position_node(n, trace->values)));
  add_table_once(n, heap_value_table(n));
  if (trace->values.count == 2 && !is_brief(n) && is_news(n, "values.two_games")) {
    begin_slide(n, "");
    TELL(n, NULL, "values.two_games");
  }
}
