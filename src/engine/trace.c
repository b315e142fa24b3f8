#include "engine/trace.h"

Labelling labelling_in(const Trace *trace) {
  return trace->method == METHOD_VALUES ? BY_GRUNDY_VALUE : winner_labelling(trace->position.rule);
}

const char *topic_name(const Trace *trace) {
  if (trace->topic == TOPIC_GAME)
    return sole_game(trace->position)->theorem->topic;
  return topic_names[trace->topic];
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

// Each in the order of its enumeration.
const char *const topic_names[] = {"rules",     "lemma",  "theorem", "misere",
                                   "positions", "grundy", "period"};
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
