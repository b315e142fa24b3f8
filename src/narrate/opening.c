#include "narrate/opening.h"

#include "narrate/phrases.h"

void tell_setting(Narrator *n) {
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
    TELL(n, NULL, "setting.heaps", NUMBER("n", position.count), stones);
  }
}

void tell_move_rule(Narrator *n) {
  if (!is_brief(n) && is_news(n, "rule.move"))
    TELL(n, NULL, "rule.move");
}

void tell_ending(Narrator *n, Rule rule) {
  Told *told = n->options.told;
  const char *key = rule == RULE_MISERE ? "rule.misere" : "rule.normal";
  if (told->everything || (told->ending && same(told->ending, key)))
    return;
  told->ending = key;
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
  TELL(n, NULL, "rule.players");
  end_paragraph(n);
  TELL(n, NULL, "method.sum");
  end_paragraph(n);
  TELL(n, NULL, "method.move");
  end_paragraph(n);
  if (misere)
    TELL(n, NULL, "method.misere");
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

// Definitions and statements are always told; proofs and remarks not in brief.
void tell_proof(Narrator *n, const Step *first) {
  EACH_IN_RUN (step, n, first) {
    bool follows_statement = n->block && n->block->section.role == ROLE_STATEMENT;
    if (follows_statement && is_brief(n))
      return;
    begin_slide(n, "");
    if (follows_statement)
      heading(n, SAY(n, "heading.proof"));
    if (ends_with(step->argument, ".statement")) {
      Node statement = {NODE_SECTION, .section.role = ROLE_STATEMENT, .part = "board"};
      continue_in(n, add_exhibit(n, node_new(n->arena, statement)));
    }
    TELL(n, step, key_of(n, "theory", step->argument));
  }
}
