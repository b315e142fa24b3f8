// Grundy values: each as a mex, their table and period, and the values of the heaps.
#include "doc/plain.h"
#include "narrate/games/strip.h"
#include "narrate/games/tellers.h"

#include <inttypes.h>

enum {
  SIZES_TABULATED = 40,
  OPTIONS_WORKED = 6,
  MEMBERS_SHOWN = 8,
  MEMBERS_IN_LINE = 5,
  PERIOD_LISTED = 40
};

// "mex{0, 1, 3} = 2". A long set keeps its start, where the gap is.
Node *mex_formula(Narrator *n, Numbers reached, Stones mex) {
  const char *comma = reached.count <= MEMBERS_IN_LINE ? "," NBSP : ", ";
  Buffer text = {.arena = n->arena};
  put(&text, reached.count ? "mex{" : "mex ∅");
  for (size_t i = 0, shown = 0; i < reached.count; i++, shown++) {
    if (shown == MEMBERS_SHOWN && i + 1 < reached.count) {
      put(&text, ", …");
      break;
    }
    put_format(&text, "%s%" PRIu64, i ? comma : "", reached.items[i]);
    if (i == 0 && mex > MEMBERS_SHOWN - 2) {
      put(&text, ", …");
      i = mex - 2;
    }
  }
  put(&text, reached.count ? "}" NBSP "=" NBSP : NBSP "=" NBSP);
  Node *formula = styled(n->arena, STYLE_NONE, text_node(n->arena, text.data));
  append(n->arena, formula, styled(n->arena, STYLE_STRONG, number(n, mex)));
  return formula;
}

static Node *option_value(Narrator *n, const Game *game, Move move) {
  Stones value = label_after(game, BY_GRUNDY_VALUE, move);
  if (!move.split)
    return number(n, value);
  Stones parts[] = {label_of(game, BY_GRUNDY_VALUE, move.split),
                    label_of(game, BY_GRUNDY_VALUE, move.to)};
  return sum_formula(n, (Position){parts, .count = 2}, value, false);
}

static Node *joined(Narrator *n, Nodes items, const char *separator) {
  Node *list = styled(n->arena, STYLE_NONE, NULL);
  EACH (item, items) {
    append(n->arena, list, item > items.items ? SAY(n, separator) : NULL);
    append(n->arena, list, *item);
  }
  return list;
}

static void add_mex_row(Narrator *n, Node *table, const Step *step) {
  const Working *working = &step->working;
  Arena *scratch = arena_new();
  Moves moves = moves_from(scratch, (State){working->game, &working->size, 1}, 0);
  Nodes options = {0}, values = {0};
  size_t shown = moves.count <= OPTIONS_WORKED + 2 ? moves.count : OPTIONS_WORKED;
  for (size_t i = 0; i < shown; i++) {
    PUSH(n->arena, options, option_node(n, moves.items[i]));
    PUSH(n->arena, values, option_value(n, working->game, moves.items[i]));
  }
  if (shown < moves.count) {
    PUSH(n->arena, options, text_node(n->arena, "…"));
    PUSH(n->arena, values, text_node(n->arena, "…"));
  }
  const char *separator = only_takes(working->game) ? "list.comma" : "list.semicolon";
  Node *reached = moves.count ? joined(n, options, separator) : SAY(n, "mex.no_move");
  Node *formula = mex_formula(n, working->reached, working->label);
  Node *row = ADD_ROW(n->arena, table, number(n, working->size), reached,
                      joined(n, values, separator), formula);
  row->step = step->id;
  row->row.sentence = plain_text(
      n->arena, SAY(n, "mex.row", NUMBER("size", working->size), CONTENT("formula", formula)));
  arena_free(scratch);
}

static bool belong_together(const Step *a, const Step *b) {
  return b && a->working.game == b->working.game && a->working.is_heap == b->working.is_heap;
}

// Returns the last step that is in the table.
static const Step *add_mex_table(Narrator *n, const Step *step) {
  Node *table = add_exhibit(n, add_table(n->arena, &(Node){0}, "rlll"));
  ADD_ROW(n->arena, table, SAY(n, "table.size"), SAY(n, "table.options"),
          SAY(n, "table.option_values"), SAY(n, "table.value"));
  for (;; step++) {
    add_mex_row(n, table, step);
    if (!belong_together(step, next_in_run(n->trace, step)))
      return step;
  }
}

static const Step *tell_first_sizes(Narrator *n, const Step *first) {
  const Game *game = first->working.game;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  if (!sole_game(n->trace->position))
    heading(n, SAY(n, "heading.values_of", CONTENT("game", game_name(n, game))));
  else
    subheading(n, "heading.values");
  if (tell_once(n, NULL, "mex.idea")) {
    if (!only_takes(game))
      tell_once(n, NULL, "mex.split");
    begin_slide(n, "");
  } else if (!only_takes(game)) {
    tell_once(n, NULL, "mex.split");
  }
  TELL(n, NULL, "mex.from_empty");
  const Step *last = add_mex_table(n, first);
  Node *strip = only_takes(game) && last != first && is_news(n, "mex.strip")
                    ? moves_strip(n, game, BY_GRUNDY_VALUE, last->working.size, last->working.size)
                    : NULL;
  if (strip) {
    begin_slide(n, "size");
    TELL(n, NULL, "mex.strip", NUMBER("size", last->working.size));
    add_exhibit(n, strip);
  }
  return last;
}

static const Step *tell_heap_sizes(Narrator *n, const Step *first) {
  const Game *game = first->working.game;
  Stones largest = largest_heap_of(n->trace->position, game);
  if (first[-1].kind != STEP_PERIOD && largest > first[-1].working.size + 1) {
    begin_slide(n, "");
    TELL(n, NULL, largest > SIZES_TABULATED ? "mex.further_start" : "mex.further",
         NUMBER("size", largest - 1));
    add_exhibit(n, labels_exhibit(n, game, BY_GRUNDY_VALUE,
                                  largest > SIZES_TABULATED ? SIZES_TABULATED - 1 : largest - 1,
                                  NULL));
  }
  begin_slide(n, "");
  TELL(n, NULL, "mex.heaps",
       NUMBER("n", belong_together(first, next_in_run(n->trace, first)) ? 2 : 1));
  return add_mex_table(n, first);
}

void tell_mexes(Narrator *n, const Step *first) {
  for (const Step *step = first; step && !is_brief(n); step = next_in_run(n->trace, step))
    step = step->working.is_heap ? tell_heap_sizes(n, step) : tell_first_sizes(n, step);
}

static void tell_repeated_values(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  Numbers values = {0};
  for (Stones i = 0; i < period->period; i++)
    PUSH(n->arena, values, label_of(period->game, BY_GRUNDY_VALUE, period->preperiod + i));
  if (values.count <= PERIOD_LISTED)
    TELL(n, step, "period.values", CONTENT("values", numbers_listed(n, values, "list.comma")));
}

// As the last step it is the answer of `values`, whose table goes as far as was asked.
void tell_value_period(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  bool is_answer = step == &LAST(n->trace->steps);
  Stones last = is_answer ? n->trace->values.count - 1 : last_size_shown(period, 0);
  bool is_marked = period->period && period->preperiod <= last;
  begin_slide(n, is_marked ? "period" : "");
  subheading(n, is_answer ? "heading.value_table" : "heading.pattern");
  TELL(n, step, "mex.table", NUMBER("size", last), CONTENT("game", game_name(n, period->game)));
  if (is_marked)
    TELL(n, step, "period.marked");
  add_exhibit(n, labels_exhibit(n, period->game, BY_GRUNDY_VALUE, last, period));
  begin_slide(n, is_marked ? "period" : "");
  if (is_answer)
    begin_result(n);
  if (!period->period) {
    TELL(n, step, "period.none");
    return;
  }
  tell_period_proof(n, step);
  tell_repeated_values(n, step);
}

static void add_heap_values(Narrator *n, const Step *first) {
  Position sum = n->trace->position;
  Node *table = add_exhibit(n, add_table(n->arena, &(Node){0}, sole_game(sum) ? "lrr" : "llrr"));
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.heap"));
  if (!sole_game(sum))
    add_cell(n->arena, row, SAY(n, "table.game"));
  add_cell(n->arena, row, SAY(n, has_board(sum) ? "table.position" : "table.size"));
  add_cell(n->arena, row, SAY(n, "table.value"));
  EACH_IN_RUN (step, n, first) {
    HeapValue value = step->heap_value;
    Stones size = *state_at(sum, value.heap).numbers;
    const Game *game = state_at(sum, value.heap).game;
    row = ADD_ROW(n->arena, table,
                  SAY(n, "heap.ordinal", {"n", value.heap + 1, .in_digits = has_many_heaps(n)}));
    if (!sole_game(sum))
      add_cell(n->arena, row, game_name(n, game));
    add_cell(n->arena, row,
             value.like == size
                 ? state_node(n, state_at(sum, value.heap))
                 : reduction_formula(n, size, value.like,
                                     labels_with_period(game, BY_GRUNDY_VALUE)->period));
    add_cell(n->arena, row, number(n, value.label));
    row->step = step->id;
    row->row.sentence = plain_text(
        n->arena, SAY(n, "values.heap", heap_slot(n, value.heap), NUMBER("value", value.label)));
  }
}

void tell_heap_values(Narrator *n, const Step *first) {
  const Trace *trace = n->trace;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  if (trace->values.count == 1) {
    subheading(n, "heading.our_heap");
    TELL(n, first, "values.heap", heap_slot(n, 0), NUMBER("value", first->heap_value.label));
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
  add_heap_values(n, first);
}
