#include "engine/refute.h"

void record_slip(Arena *arena, Trace *trace, Slip slip) {
  if (slip != SLIP_NONE)
    record(arena, trace, (Step){STEP_LIKELY_SLIP, .slip = slip});
}

Slip slip_behind(Arena *arena, const Trace *trace, Move move) {
  Stones taken = move.from - move.to;
  if (trace->census.stones == 1) // there was no other move
    return SLIP_NONE;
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
  assert(!has_move(trace->winning_moves, move));
  Refutation *refutation = NEW(arena, Refutation, 1);
  Position after = after_move(arena, trace->position, move);
  *refutation = (Refutation){move, after, nim_sum(after), in_misere_endgame(after),
                             winning_moves(arena, after)};
  const Move *answer = refutation->answers.items;
  refutation->ends_game = answer && census_of(after).stones == answer->from - answer->to;
  record(arena, trace, (Step){STEP_REFUTATION, .refutation = refutation});
  record_slip(arena, trace, slip_behind(arena, trace, move));
}
