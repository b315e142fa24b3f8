// A board: the heaps that hide in it, and the moves that Nim's moves stand for.
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/chart/tellers.h"

static const char *board_key(Narrator *n, const char *part) {
  return game_key(n, sole_game(n->trace->position), part);
}

static bool is_method_new(Narrator *n, const Game *game) {
  return !is_brief(n) && !knows_game(n, game) && is_news(n, game_key(n, game, "why"));
}

void tell_as_heaps(Narrator *n, const Step *step) {
  Position heaps = n->trace->values;
  begin_slide(n, "heaps");
  show_exhibit(n, n->start);
  subheading(n, "heading.disguise");
  TELL(n, step, board_key(n, "heaps"));
  if (is_method_new(n, sole_game(n->trace->position))) {
    begin_slide(n, "why");
    TELL(n, step, board_key(n, "why"));
    begin_slide(n, "heaps");
  }
  TELL(n, step, "boards.as_nim", CONTENT("position", position_node(n, heaps)));
  if (heaps.count <= 1)
    TELL(n, step, key_of(n, "boards.single", player_name(n->trace->winner)));
}

static void tell_hidden_heaps(Narrator *n, const Step *step, State board) {
  const BoardValue *value = &step->board_value;
  if (is_method_new(n, board.game)) {
    TELL(n, step, game_key(n, board.game, "heaps"));
    ASIDE(n, step, game_key(n, board.game, "why"));
  }
  TELL(n, step, "boards.value", CONTENT("board", state_node(n, board)),
       CONTENT("position", position_node(n, value->hidden)),
       CONTENT("value", value->hidden.count > 1 ? sum_formula(n, value->hidden, value->value, false)
                                                : number(n, value->value)));
}

void tell_board_values(Narrator *n, const Step *first) {
  EACH_IN_RUN (step, n, first) {
    const Working *working = step->board_value.working;
    State board = state_at(n->trace->position, step->board_value.heap);
    if (working) {
      const Working *before = step > first ? step[-1].board_value.working : NULL;
      if (!before || before->chart != working->chart)
        tell_own_value(n, step, working);
      continue;
    }
    begin_slide(n, "heaps");
    show_exhibit(n, n->start);
    if (!is_brief(n))
      heading(n, SAY(n, "heading.board_value", CONTENT("game", game_name(n, board.game)),
                     CONTENT("board", state_node(n, board))));
    stage_board(n, board);
    tell_hidden_heaps(n, step, board);
  }
}

void tell_board_targets(Narrator *n, const Step *first) {
  if (is_brief(n) || n->trace->values.count == 1)
    return;
  if (is_detailed(n))
    begin_slide(n, "odd");
  TELL(n, NULL, "boards.targets");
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
         CONTENT("decimal", decimal_trial(n, change)),
         CONTENT("move", move ? move_words(n, VOICE_OURS, n->trace->position, *move) : NULL));
  }
}
