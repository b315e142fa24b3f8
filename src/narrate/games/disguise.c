// A board: the heaps that hide in it, and the moves that Nim's moves stand for.
#include "narrate/games/looks.h"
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
  if (!is_brief(n) && is_news(n, board_key(n, "why"))) {
    begin_slide(n, n->focus);
    TELL(n, step, board_key(n, "why"));
  }
  TELL(n, step, "boards.as_nim", CONTENT("position", position_node(n, heaps)));
  if (heaps.count <= 1)
    TELL(n, step, key_of(n, "boards.single", player_name(n->trace->winner)));
}

static void tell_hidden_heaps(Narrator *n, const Step *step, State board) {
  const BoardValue *value = &step->board_value;
  if (!is_brief(n) && is_news(n, game_key(n, board.game, "why"))) {
    ASIDE(n, step, "boards.alone");
    TELL(n, step, game_key(n, board.game, "heaps"));
    ASIDE(n, step, game_key(n, board.game, "why"));
  }
  TELL(n, step, "boards.value", CONTENT("board", state_node(n, board)),
       CONTENT("position", position_node(n, value->hidden)),
       CONTENT("value", value->hidden.count > 1 ? sum_formula(n, value->hidden, value->value, false)
                                                : number(n, value->value)));
}

static bool stands_in_chart(const Trace *trace, State board) {
  EACH (step, trace->steps)
    if (step->kind == STEP_CHART && step->chart->shape != CHART_LIST && cell_of(step->chart, board))
      return true;
  return false;
}

void tell_board_values(Narrator *n, const Step *first) {
  EACH_IN_RUN (step, n, first) {
    const BoardValue *value = &step->board_value;
    State board = state_at(n->trace->position, value->heap);
    bool is_charted = is_general(board.game) && !board.game->as_heaps;
    if (stands_in_chart(n->trace, board) && !is_detailed(n))
      continue;
    begin_slide(n, board.game->as_heaps ? "heaps" : "");
    show_exhibit(n, n->start);
    if (!is_brief(n) && !is_charted)
      heading(n, SAY(n, "heading.board_value", CONTENT("game", game_name(n, board.game)),
                     CONTENT("board", state_node(n, board))));
    if (board.game->as_heaps) {
      tell_hidden_heaps(n, step, board);
    } else {
      tell_once(n, NULL, "boards.mex");
      TELL(n, step, is_charted ? "boards.charted" : "boards.searched",
           CONTENT("board", state_node(n, board)),
           CONTENT("formula", worked_mex(n, value->reached, value->value)));
    }
    stage_board(n, board);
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
         CONTENT("move", move ? move_words(n, "ours", n->trace->position, *move) : NULL));
  }
}
