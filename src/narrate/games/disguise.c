// A board: the heaps that hide in it, and the moves that Nim's moves stand for.
#include "narrate/games/tellers.h"

static const char *board_key(Narrator *n, const char *part) {
  return game_key(n, sole_game(n->trace->position), part);
}

void tell_as_heaps(Narrator *n, const Step *step) {
  Position heaps = n->trace->values;
  begin_slide(n, census_of(heaps).stones ? "heaps" : "");
  show_exhibit(n, n->start);
  subheading(n, "heading.disguise");
  TELL(n, step, board_key(n, "heaps"));
  if (!is_brief(n) && (n->options.told->everything || is_news(n, board_key(n, "why"))))
    TELL(n, step, board_key(n, "why"));
  TELL(n, step, "boards.as_nim", CONTENT("position", position_node(n, heaps)));
  if (heaps.count <= 1)
    TELL(n, step, key_of(n, "boards.single", player_name(n->trace->winner)));
}

void tell_board_targets(Narrator *n, const Step *first) {
  if (is_brief(n) || n->trace->values.count == 1)
    return;
  begin_slide(n, "odd");
  TELL(n, NULL, "trial.again");
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_RUN (step, n, first) {
    const Move *move = step->target.moves.items;
    Move change = step->target.change;
    if (!move && has_many_heaps(n))
      continue;
    begin_item(n, list, has_many_heaps(n) ? "leading" : row_part(n, change.heap));
    const char *key = !move                     ? "boards.cannot_grow"
                      : change.to > change.from ? "boards.grows"
                                                : "boards.shrinks";
    TELL(n, step, key, heap_slot(n, change.heap),
         CONTENT("formula", trial_formula(n, change, change.from ^ change.to)),
         CONTENT("move", move ? move_words(n, "ours", n->trace->position, *move) : NULL));
  }
}
