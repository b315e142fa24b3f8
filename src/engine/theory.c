// The skeleton of each proof. The words of every argument are in the wording, under its name.
#include "engine/engine.h"

static const char *const *arguments_of(Topic topic) {
  static const char *const rules[] = {"rules.game", "rules.endings", "rules.strategy", NULL};
  static const char *const lemma[] = {"lemma.sum",
                                      "lemma.statement",
                                      "lemma.leading",
                                      "lemma.smaller",
                                      "lemma.zero",
                                      "lemma.remark",
                                      NULL};
  static const char *const theorem[] = {"theorem.statement",
                                        "theorem.induction",
                                        "theorem.base",
                                        "theorem.nonzero",
                                        "theorem.zero",
                                        "theorem.remark",
                                        NULL};
  static const char *const misere[] = {
      "misere.statement", "misere.ones", "misere.one_large", "misere.induction",
      "misere.nonzero",   "misere.zero", "misere.remark",    NULL};
  switch (topic) {
  case TOPIC_RULES: return rules;
  case TOPIC_LEMMA: return lemma;
  case TOPIC_THEOREM: return theorem;
  case TOPIC_MISERE: return misere;
  }
  return rules;
}

Position default_illustration(Topic topic, Rule rule) {
  static const Stones marienbad[] = {1, 3, 5, 7}, smallest_wins[] = {3, 4, 5},
                      subgame[] = {1, 5, 7}, endgame[] = {1, 1, 5};
  if (topic == TOPIC_RULES)
    return (Position){marienbad, COUNT_OF(marienbad), rule};
  if (topic == TOPIC_LEMMA)
    return (Position){smallest_wins, COUNT_OF(smallest_wins), rule};
  if (topic == TOPIC_MISERE || rule == RULE_MISERE)
    return (Position){endgame, COUNT_OF(endgame), rule};
  return (Position){subgame, COUNT_OF(subgame), rule};
}

const Trace *trace_theory(Arena *arena, Topic topic, Position position) {
  if (topic == TOPIC_THEOREM && position.rule == RULE_MISERE)
    topic = TOPIC_MISERE;
  if (topic != TOPIC_RULES) // the lemma is about numbers, whichever rule it later serves
    position.rule = topic == TOPIC_MISERE ? RULE_MISERE : RULE_NORMAL;
  Trace *trace = trace_new(arena, position);
  trace->topic = topic;
  for (const char *const *name = arguments_of(topic); *name; name++)
    record(arena, trace, (Step){STEP_ARGUMENT, .argument = *name});
  if (topic == TOPIC_LEMMA)
    record_solution(arena, trace);
  else if (topic != TOPIC_RULES)
    record_explanation(arena, trace);
  return trace;
}
