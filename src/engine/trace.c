#include "engine/trace.h"

Trace *trace_new(Arena *arena, Position position) {
  Trace *trace = NEW(arena, Trace, 1);
  trace->position = position;
  trace->census = census_of(position);
  trace->pairing = pair_columns(arena, position, binary_width(position));
  trace->winner = winner_of(position);
  trace->winning_moves = winning_moves(arena, position);
  return trace;
}

void record(Arena *arena, Trace *trace, Step step) {
  assert(!trace->steps.count || LAST(trace->steps).kind == step.kind ||
         !first_step(trace, step.kind));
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

const char *step_name(StepKind kind) {
  switch (kind) {
  case STEP_BINARY_EXPANSION: return "binary_expansion";
  case STEP_COLUMN_PAIRING: return "column_pairing";
  case STEP_NIM_SUM: return "nim_sum";
  case STEP_EQUAL_HEAPS: return "equal_heaps";
  case STEP_MISERE_ENDGAME: return "misere_endgame";
  case STEP_HIGHEST_UNPAIRED_BIT: return "highest_unpaired_bit";
  case STEP_HEAP_TRIAL: return "heap_trial";
  case STEP_HEAP_REDUCTION: return "heap_reduction";
  case STEP_BROKEN_PAIRING: return "broken_pairing";
  case STEP_REPLY: return "reply";
  case STEP_VERDICT: return "verdict";
  case STEP_ARGUMENT: return "argument";
  case STEP_GAME_MOVE: return "game_move";
  case STEP_TREE_LEVEL: return "tree_level";
  case STEP_TREE_FINDING: return "tree_finding";
  case STEP_CLAIM: return "claim";
  case STEP_ILLEGAL_MOVE: return "illegal_move";
  case STEP_REFUTATION: return "refutation";
  case STEP_LIKELY_SLIP: return "likely_slip";
  }
  return "";
}

const char *slip_name(Slip slip) {
  switch (slip) {
  case SLIP_NONE: return "none";
  case SLIP_OTHER_RULE: return "other_rule";
  case SLIP_TOOK_WHAT_SHOULD_STAY: return "took_what_should_stay";
  case SLIP_LARGEST_HEAP: return "largest_heap";
  case SLIP_TOOK_THE_SUM: return "took_the_sum";
  case SLIP_GREW_HEAP: return "grew_heap";
  case SLIP_CARRIES: return "carries";
  }
  return "";
}

const char *reason_name(Reason reason) {
  switch (reason) {
  case REASON_PAIRS: return "pairs";
  case REASON_COPIES: return "copies";
  case REASON_ODD_ONES: return "odd_ones";
  case REASON_LAST_STONE: return "last_stone";
  case REASON_NO_HOPE: return "no_hope";
  case REASON_MISTAKE: return "mistake";
  }
  return "";
}

const char *finding_name(FindingKind kind) {
  switch (kind) {
  case FINDING_LOSS_TO_WIN: return "loss_to_win";
  case FINDING_WIN_TO_LOSS: return "win_to_loss";
  case FINDING_WIN_TO_WIN: return "win_to_win";
  }
  return "";
}

const char *claim_name(ClaimKind kind) {
  switch (kind) {
  case CLAIM_MOVE: return "move";
  case CLAIM_WINNER: return "winner";
  case CLAIM_SUM: return "sum";
  }
  return "";
}

const char *fault_name(Fault fault) {
  switch (fault) {
  case FAULT_NONE: return "none";
  case FAULT_HEAP_COUNT: return "heap_count";
  case FAULT_NO_CHANGE: return "no_change";
  case FAULT_REORDERED: return "reordered";
  case FAULT_SEVERAL_HEAPS: return "several_heaps";
  case FAULT_HEAP_GROWS: return "heap_grows";
  }
  return "";
}

const char *topic_name(Topic topic) {
  switch (topic) {
  case TOPIC_RULES: return "rules";
  case TOPIC_LEMMA: return "lemma";
  case TOPIC_THEOREM: return "theorem";
  case TOPIC_MISERE: return "misere";
  }
  return "";
}
