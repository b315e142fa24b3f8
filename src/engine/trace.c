#include "engine/trace.h"

#include "base/text.h"

static Trace *trace_of_values(Arena *arena, Position position, Position values) {
  Trace *trace = NEW(arena, Trace, 1);
  *trace = (Trace){position, method_of(position), values, census_of(values),
                   pair_columns(arena, values, binary_width(values))};
  return trace;
}

Trace *blank_trace(Arena *arena, Position position) {
  return trace_of_values(arena, position, (Position){0});
}

static Trace *solved(Arena *arena, Trace *trace) {
  trace->winner = winner_of(trace->position);
  trace->winning_moves = winning_moves(arena, trace->position);
  return trace;
}

Trace *trace_new(Arena *arena, Position position) {
  return solved(arena, trace_of_values(arena, position, values_of(arena, position)));
}

Trace *trace_by_values(Arena *arena, Position position) {
  Trace *trace = trace_of_values(arena, position, grundy_values_of(arena, position));
  trace->method = METHOD_VALUES;
  return solved(arena, trace);
}

Labelling labelling_in(const Trace *trace) {
  return trace->method == METHOD_VALUES ? BY_GRUNDY_VALUE : winner_labelling(trace->position.rule);
}

void record_step(Arena *arena, Trace *trace, Step step) {
  step.id = trace->steps.count + 1;
  PUSH(arena, trace->steps, step);
}

const Step *first_step(const Trace *trace, StepKind kind) {
  EACH (step, trace->steps)
    if (step->kind == kind)
      return step;
  return NULL;
}

const Step *next_in_run(const Trace *trace, const Step *step) {
  return step != &LAST(trace->steps) && step[1].kind == step->kind ? step + 1 : NULL;
}

Numbers fact_of(const Step *inference, const char *name) {
  EACH (fact, inference->inference.facts)
    if (same(fact->name, name))
      return fact->numbers;
  return (Numbers){0};
}

int compare_cells(const void *a, const void *b) {
  State first = ((const Cell *)a)->state, second = ((const Cell *)b)->state;
  for (size_t i = 0; i < first.count && i < second.count; i++)
    if (first.numbers[i] != second.numbers[i])
      return compare_numbers(&first.numbers[i], &second.numbers[i]);
  return (first.count > second.count) - (first.count < second.count);
}

bool is_nearer_end(const Cell *cell, const Cell *other) {
  return cell->level == other->level ? compare_cells(cell, other) < 0 : cell->level < other->level;
}

const Cell *strip_cell(const Chart *chart, size_t place) {
  return &chart->cells.items[chart->period.runs_down ? chart->cells.count - 1 - place : place];
}

const Cell *cell_of(const Chart *chart, State state) {
  EACH (cell, chart->cells)
    if (is_same_state(cell->state, state))
      return cell;
  return NULL;
}

const char *const step_names[NUMBER_OF_STEP_KINDS] = {
    [STEP_BINARY_EXPANSION] = "binary_expansion",
    [STEP_COLUMN_PAIRING] = "column_pairing",
    [STEP_NIM_SUM] = "nim_sum",
    [STEP_HIGHEST_UNPAIRED_BIT] = "highest_unpaired_bit",
    [STEP_VERDICT] = "verdict",
    [STEP_ARGUMENT] = "argument",
    [STEP_GAME_MOVE] = "game_move",
    [STEP_CLAIM] = "claim",
    [STEP_ILLEGAL_MOVE] = "illegal_move",
    [STEP_REFUTATION] = "refutation",
    [STEP_NODE_LABEL] = "node_label",
    [STEP_EQUAL_HEAPS] = "equal_heaps",
    [STEP_MISERE_ENDGAME] = "misere_endgame",
    [STEP_HEAP_TRIAL] = "heap_trial",
    [STEP_HEAP_REDUCTION] = "heap_reduction",
    [STEP_BROKEN_PAIRING] = "broken_pairing",
    [STEP_REPLY] = "reply",
    [STEP_LIKELY_SLIP] = "likely_slip",
    [STEP_TREE_LEVEL] = "tree_level",
    [STEP_TREE_FINDING] = "tree_finding",
    [STEP_MISSING_DIGIT] = "missing_digit",
    [STEP_MISSING_NUMBER] = "missing_number",
    [STEP_LABEL] = "label",
    [STEP_MEX] = "mex",
    [STEP_FORMULA] = "formula",
    [STEP_PERIOD] = "period",
    [STEP_HEAP_VALUE] = "heap_value",
    [STEP_AS_HEAPS] = "as_heaps",
    [STEP_TARGET] = "target",
    [STEP_BOARD_TARGET] = "board_target",
    [STEP_OPENING_REPLY] = "opening_reply",
    [STEP_BOARD_VALUE] = "board_value",
    [STEP_SEARCH] = "search",
    [STEP_OPTION] = "option",
    [STEP_END_POSITIONS] = "end_positions",
    [STEP_POSITION_LABEL] = "position_label",
    [STEP_CHART] = "chart",
    [STEP_PATTERN] = "pattern",
    [STEP_INFERENCE] = "inference",
};

// Each in the order of its enumeration.
const char *const topic_names[] = {"rules",     "lemma",        "theorem", "misere",
                                   "positions", "grundy",       "wythoff", "fibonacci",
                                   "moore",     "mock-turtles", "ruler",   "chomp"};
const char *const slip_names[] = {"none",         "other_rule",   "took_what_should_stay",
                                  "largest_heap", "took_the_sum", "grew_heap",
                                  "carries"};
const char *const reason_names[] = {"pairs",      "copies",  "odd_ones",
                                    "last_stone", "no_hope", "mistake"};
const char *const finding_names[] = {"loss_to_win", "win_to_loss", "win_to_win"};
const char *const claim_names[] = {"move", "winner", "sum", "value", "mex"};
const char *const fault_names[] = {"none",        "heap_count",    "no_change",
                                   "reordered",   "several_heaps", "heap_grows",
                                   "not_allowed", "other_game",    "many_parts"};
