// Judges a claim and, when it is false, looks for the slip that would give the same numbers.
#include "engine/engine.h"

Change compare_heaps(Arena *arena, Position before, Position after) {
  if (before.count != after.count)
    return (Change){.fault = FAULT_HEAP_COUNT};
  Change change = {0};
  for (size_t heap = 0; heap < before.count; heap++)
    if (before.heaps[heap] != after.heaps[heap])
      PUSH(arena, change.heaps, heap);
  if (change.heaps.count == 0)
    return (Change){.fault = FAULT_NO_CHANGE};
  size_t heap = change.heaps.items[0];
  change.move = (Move){heap, before.heaps[heap], after.heaps[heap]};
  if (change.heaps.count > 1) {
    Position sorted[] = {sorted_position(arena, before), sorted_position(arena, after)};
    change.fault =
        compare_positions(&sorted[0], &sorted[1]) ? FAULT_SEVERAL_HEAPS : FAULT_REORDERED;
  } else if (change.move.to > change.move.from) {
    change.fault = FAULT_HEAP_GROWS;
  }
  return change;
}

static Position under_other_rule(Position position) {
  position.rule = position.rule == RULE_NORMAL ? RULE_MISERE : RULE_NORMAL;
  return position;
}

static void record_slip(Arena *arena, Trace *trace, Slip slip) {
  if (slip != SLIP_NONE)
    record(arena, trace, (Step){STEP_LIKELY_SLIP, .slip = slip});
}

static Slip slip_behind(Arena *arena, const Trace *trace, Move move) {
  Stones taken = move.from - move.to;
  if (has_move(winning_moves(arena, under_other_rule(trace->position)), move))
    return SLIP_OTHER_RULE;
  if (has_move(trace->winning_moves, (Move){move.heap, move.from, taken}))
    return SLIP_TOOK_WHAT_SHOULD_STAY;
  if (!trace->pairing->leading || in_misere_endgame(trace->position))
    return SLIP_NONE;
  bool is_largest = move.from == trace->position.heaps[trace->census.largest];
  if (is_largest && !(move.from & trace->pairing->leading->value))
    return SLIP_LARGEST_HEAP;
  return taken == trace->pairing->sum ? SLIP_TOOK_THE_SUM : SLIP_NONE;
}

void record_refutation(Arena *arena, Trace *trace, Move move) {
  Refutation *refutation = NEW(arena, Refutation, 1);
  Position after = after_move(arena, trace->position, move);
  *refutation = (Refutation){move, after, nim_sum(after), in_misere_endgame(after),
                             winning_moves(arena, after)};
  const Move *answer = refutation->answers.items;
  refutation->ends_game = answer && census_of(after).stones == answer->from - answer->to;
  record(arena, trace, (Step){STEP_REFUTATION, .refutation = refutation});
  record_slip(arena, trace, slip_behind(arena, trace, move));
}

static void check_move(Arena *arena, Trace *trace, Position after) {
  Change change = compare_heaps(arena, trace->position, after);
  trace->holds = change.fault == FAULT_NONE && has_move(trace->winning_moves, change.move);
  if (change.fault != FAULT_NONE)
    record(arena, trace, (Step){STEP_ILLEGAL_MOVE, .change = change});
  else if (!trace->holds)
    record_refutation(arena, trace, change.move);
  if (change.fault == FAULT_HEAP_GROWS && nim_sum(after) == 0)
    record_slip(arena, trace, SLIP_GREW_HEAP);
}

const Trace *trace_claim(Arena *arena, const Claim *claim) {
  Trace *trace = trace_new(arena, claim->position);
  record(arena, trace, (Step){STEP_CLAIM, .claim = claim});
  switch (claim->kind) {
  case CLAIM_SUM:
    trace->holds = claim->sum == trace->pairing->sum;
    if (!trace->holds && claim->sum == trace->census.stones)
      record_slip(arena, trace, SLIP_CARRIES);
    record_sum(arena, trace);
    return trace;
  case CLAIM_WINNER:
    trace->holds = claim->winner == trace->winner;
    if (!trace->holds && claim->winner == winner_of(under_other_rule(claim->position)))
      record_slip(arena, trace, SLIP_OTHER_RULE);
    break;
  case CLAIM_MOVE: check_move(arena, trace, claim->after); break;
  }
  record_solution(arena, trace);
  record(arena, trace, (Step){STEP_VERDICT, .winner = trace->winner});
  return trace;
}
