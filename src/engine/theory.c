// The skeleton of each proof. The words of every argument are in the wording, under its name.
#include "base/text.h"
#include "engine/parts.h"

static const char *const arguments[TOPIC_GAME] = {
    [TOPIC_RULES] = "game endings strategy",
    [TOPIC_LEMMA] = "sum statement leading smaller zero remark",
    [TOPIC_THEOREM] = "statement induction base nonzero zero remark",
    [TOPIC_MISERE] = "statement ones one_large induction nonzero zero remark",
    [TOPIC_POSITIONS] = "games definition statement induction p n remark",
    [TOPIC_PERIOD] = "games statement bounded window repeat remark",
    [TOPIC_GRUNDY] = "mex value sum statement induction smaller not_equal remark",
};

const Trace *trace_theory(Arena *arena, Topic topic, Position position) {
  if (topic == TOPIC_THEOREM && position.rule == RULE_MISERE)
    topic = TOPIC_MISERE;
  if (topic == TOPIC_LEMMA) // which is about numbers, whichever rule it later serves
    position.rule = RULE_NORMAL;
  if (topic == TOPIC_MISERE)
    position.rule = RULE_MISERE;
  // The example uses what the theory has just given, and nothing more.
  Trace *trace =
      topic == TOPIC_GRUNDY ? trace_by_values(arena, position) : trace_new(arena, position);
  if (topic == TOPIC_POSITIONS && trace->method != METHOD_LABELS)
    trace->method = METHOD_SEARCH;
  trace->topic = topic;
  const char *parts = topic == TOPIC_GAME ? sole_game(position)->theorem->proof : arguments[topic];
  EACH_WORD (part, parts) {
    const char *name = arena_format(arena, "%s.%.*s", topic_name(trace), (int)part.size, part.at);
    record_step(arena, trace, (Step){STEP_ARGUMENT, .argument = name});
  }
  if (topic == TOPIC_LEMMA)
    record_nim_solution(arena, trace);
  else if (topic != TOPIC_RULES)
    record_solution(arena, trace, true);
  return trace;
}
