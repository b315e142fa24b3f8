#include "narrate/setting.h"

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

void tell_rule(Narrator *n) {
  tell_once(n, NULL, "rule.move");
  if (!n->options.told->everything)
    TELL(n, NULL, key_for_rule(n, "rule"));
}

void tell_method(Narrator *n, bool normal, bool misere) {
  TELL(n, NULL, "rule.move");
  TELL(n, NULL, normal && misere ? "rule.both" : misere ? "rule.misere" : "rule.normal");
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
