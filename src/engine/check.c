// Judges a claim and, when it is false, looks for the slip that would give the same numbers.
#include "engine/parts.h"

#include <string.h>

static void check_move(Arena *arena, Trace *trace, Position after) {
  Change *change = NEW(arena, Change, 1);
  *change = change_between(arena, trace->position, after);
  trace->holds = change->fault == FAULT_NONE && has_move(trace->winning_moves, change->move);
  if (change->fault != FAULT_NONE)
    record_step(arena, trace, (Step){STEP_ILLEGAL_MOVE, .change = change});
  else if (!trace->holds)
    record_refutation(arena, trace, change->move);
  if (change->fault == FAULT_HEAP_GROWS && nim_sum(after) == 0)
    record_slip(arena, trace, SLIP_GREW_HEAP);
}

Stones mex_of(Arena *arena, Position numbers) {
  bool *is_there = NEW(arena, bool, numbers.count + 1);
  for (size_t i = 0; i < numbers.count; i++)
    if (numbers.heaps[i] < numbers.count)
      is_there[numbers.heaps[i]] = true;
  Stones mex = 0;
  while (is_there[mex])
    mex++;
  return mex;
}

const Trace *trace_claim(Arena *arena, Claim claim) {
  Trace *trace = claim.kind == CLAIM_MEX     ? blank_trace(arena, claim.position)
                 : claim.kind == CLAIM_VALUE ? trace_by_values(arena, claim.position)
                                             : trace_new(arena, claim.position);
  record_step(arena, trace,
              (Step){STEP_CLAIM, .claim = memcpy(NEW(arena, Claim, 1), &claim, sizeof claim)});
  trace->number = claim.kind == CLAIM_MEX ? mex_of(arena, claim.position) : trace->pairing->sum;
  trace->holds = claim.number == trace->number;
  switch (claim.kind) {
  case CLAIM_MEX: return trace;
  case CLAIM_VALUE: record_values(arena, trace); return trace;
  case CLAIM_SUM:
    if (!trace->holds && claim.number == trace->census.stones)
      record_slip(arena, trace, SLIP_CARRIES);
    record_sum(arena, trace);
    return trace;
  case CLAIM_WINNER:
    trace->holds = claim.winner == trace->winner;
    if (!trace->holds && trace->method == METHOD_NIM &&
        claim.winner == winner_of(under_other_rule(claim.position)))
      record_slip(arena, trace, SLIP_OTHER_RULE);
    break;
  case CLAIM_MOVE: check_move(arena, trace, claim.after); break;
  }
  record_solution(arena, trace, false);
  return trace;
}

const Trace *trace_move(Arena *arena, Position position, Move move) {
  return trace_claim(arena, (Claim){CLAIM_MOVE, position, after_move(arena, position, move)});
}
