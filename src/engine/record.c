#include "engine/record.h"

#include "games/solve.h"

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
  Position position = trace->position;
  trace->winner = winner_of(position);
  trace->winning_moves = winning_moves(arena, position);
  trace->has_value = position.rule == RULE_NORMAL &&
                     (trace->method != METHOD_THEOREM || sole_game(position)->as_heaps);
  trace->value = trace->pairing->sum;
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

void record_step(Arena *arena, Trace *trace, Step step) {
  step.id = trace->steps.count + 1;
  PUSH(arena, trace->steps, step);
}

const Trace *with_value(const Trace *trace) {
  Trace *own = (Trace *)trace;
  if (trace->has_value || trace->position.rule == RULE_MISERE ||
      method_of(trace->position) != METHOD_THEOREM)
    return trace;
  own->has_value = can_value(trace->position);
  if (own->has_value)
    own->value = value_of(state_at(trace->position, 0));
  else
    start_afresh(search_for(trace->position)); // which frees what it has found in vain
  return trace;
}
