#include "narrate/opening.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"

void tell_setting(Narrator *n) {
  if (n->options.follows_task)
    return;
  Position position = n->trace->position;
  HeapList empty = {0};
  Nodes sizes = {0};
  for (size_t heap = 0; heap < position.count; heap++) {
    PUSH(n->arena, sizes, number(n, position.heaps[heap]));
    if (position.heaps[heap] == 0)
      PUSH(n->arena, empty, heap);
  }
  Slot stones = {"stones", position.heaps[position.count - 1], listed(n, sizes, "list.and"), false};
  if (empty.count == position.count) {
    TELL(n, NULL, "setting.nothing");
  } else if (empty.count) {
    TELL(n, NULL, "setting.position", CONTENT("position", position_node(n, position)));
    TELL(n, NULL, "setting.empty", NUMBER("n", empty.count),
         CONTENT("heaps", heap_names(n, empty)));
  } else {
    tell_beside_figure(n, SAY(n, "setting.heaps", NUMBER("n", position.count), stones));
  }
}

void tell_move_rule(Narrator *n) {
  if (!is_brief(n) && is_news(n, "rule.move"))
    TELL(n, NULL, "rule.move");
}

bool is_new_ending(Narrator *n, const char *key, Rule rule, Known topic) {
  Told *told = n->options.told;
  if (n->options.follows_task)
    return false;
  bool is_expected = rule == RULE_NORMAL && n->options.known & topic &&
                     !(told->ending && ends_with(told->ending, rule_name(RULE_MISERE)));
  if (is_expected || (told->ending && same(told->ending, key)))
    return false;
  told->ending = key;
  return true;
}

void tell_ending(Narrator *n, Rule rule) {
  const char *key = rule == RULE_MISERE ? "rule.misere" : "rule.normal";
  if (is_new_ending(n, key, rule, KNOWS_NIM_RULES))
    TELL(n, NULL, key);
}

void tell_rule(Narrator *n) {
  tell_move_rule(n);
  tell_ending(n, n->trace->position.rule);
}

void tell_method(Narrator *n, bool normal, bool misere) {
  if (is_news(n, "rule.move"))
    TELL(n, NULL, "rule.move");
  if (normal && misere) {
    TELL(n, NULL, "rule.both");
    n->options.told->ending = NULL;
  } else {
    tell_ending(n, misere ? RULE_MISERE : RULE_NORMAL);
  }
  if (is_news(n, "rule.players"))
    TELL(n, NULL, "rule.players");
  end_paragraph(n);
  if (is_news(n, "method.sum"))
    TELL(n, NULL, "method.sum");
  end_paragraph(n);
  if (is_news(n, "method.move"))
    TELL(n, NULL, "method.move");
  end_paragraph(n);
  if (misere && is_news(n, "method.misere"))
    TELL(n, NULL, "method.misere");
}

static void tell_paragraph_once(Narrator *n, const char *key) {
  if (!is_news(n, key))
    return;
  end_paragraph(n);
  TELL(n, NULL, key, {"noun", .noun = "summand"});
}

void tell_general_method(Narrator *n, Position position) {
  Method method = method_of(position);
  if (method == METHOD_NIM || method == METHOD_DISGUISE)
    return;
  if (method != METHOD_VALUES && !(method == METHOD_THEOREM && is_row_of_coins(position))) {
    tell_paragraph_once(n, "graph.rule");
    return;
  }
  tell_paragraph_once(n, "mex.idea");
  EACH (state, position.states)
    if (state->game->splits && is_news(n, "mex.split"))
      TELL(n, NULL, "mex.split");
  if (position.states.count > 1)
    tell_paragraph_once(n, "values.why");
}

void tell_winner(Narrator *n, const char *stem) {
  TELL(n, verdict_step(n), key_of(n, stem, player_name(n->trace->winner)));
}

const Step *verdict_step(const Narrator *n) {
  return first_step(n->trace, STEP_VERDICT);
}

const Step *endgame_step(const Narrator *n) {
  return first_step(n->trace, STEP_MISERE_ENDGAME);
}
