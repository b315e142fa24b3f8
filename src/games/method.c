#include "games/method.h"

#include "games/theorem.h"

static bool has_theorem_for(State state) {
  const Theorem *theorem = state.game->theorem;
  return theorem && (!theorem->covers || theorem->covers(state));
}

Method method_of(Position position) {
  if (is_plain_nim(position))
    return METHOD_NIM;
  State first = *position.states.items;
  bool is_alone = position.states.count == 1;
  if (is_alone && only_takes(first.game))
    return METHOD_LABELS;
  if (position.rule == RULE_MISERE)
    return METHOD_SEARCH;
  if (!is_alone || first.game->splits)
    return METHOD_VALUES;
  if (has_theorem_for(first))
    return METHOD_THEOREM;
  return first.game->as_move ? METHOD_DISGUISE : METHOD_SEARCH;
}

Labelling winner_labelling(Rule rule) {
  return rule == RULE_MISERE ? BY_MISERE_WINNER : BY_WINNER;
}

Rule rule_of(Labelling labelling) {
  return labelling == BY_MISERE_WINNER ? RULE_MISERE : RULE_NORMAL;
}

bool in_misere_endgame(Position position) {
  return is_plain_nim(position) && position.rule == RULE_MISERE && census_of(position).large <= 1;
}
