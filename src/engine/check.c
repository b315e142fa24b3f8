// Judges a claim and, when it is false, looks for the slip that would give the same numbers.
#include "engine/engine.h"
#include "engine/refute.h"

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
