// A whole game, move by move.
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"

static void tell_reason(Narrator *n, const Step *step) {
  const GameMove *turn = step->game_move;
  const char *key = key_of(n, "game.reason", reason_name(turn->reason));
  if (turn->reason == REASON_NO_HOPE && !next_step(n->trace, step))
    key = "game.forced_last_stone";
  else if (turn->reason == REASON_NO_HOPE && !turn->given)
    key = turn->sum_before ? "game.no_choice" : "game.breaks";
  else if (turn->given && turn->reason != REASON_NO_HOPE && turn->reason != REASON_MISTAKE)
    TELL(n, step, "game.right");
  TELL(n, step, key, CONTENT("formula", trial_formula(n, turn->move, turn->sum_before)),
       CONTENT("moves", move_choices(n, "move.infinitive", turn->missed)));
}

static void tell_move(Narrator *n, const Step *step, Node *list) {
  const GameMove *turn = step->game_move;
  begin_item(n, list, "");
  TELL(n, step, has_many_heaps(n) ? "game.move_of_many" : "game.move",
       CONTENT("player", SAY(n, key_of(n, "player", player_name(turn->player)))),
       CONTENT("move", move_phrase(n, "move.theirs", turn->move)), NUMBER("from", turn->move.from),
       NUMBER("to", turn->move.to), CONTENT("position", position_node(n, turn->after)));
  TELL(n, step, "game.sums", NUMBER("before", turn->sum_before), NUMBER("after", turn->sum_after));
  tell_reason(n, step);
  bool instructive = turn->reason == REASON_PAIRS || turn->reason == REASON_MISTAKE;
  if (n->detail == DETAIL_FULL || (n->detail == DETAIL_NORMAL && instructive && step->id <= 3))
    add_pairing_figure(n, turn->pairing, &turn->move);
}

Document *narrate_game(Narrator *n, const Trace *trace) {
  Document *document = begin_document(n, DOCUMENT_GAME, trace, ROLE_WALKTHROUGH,
                                      position_title(n, "title.game", trace->position));
  const Step *first = first_step(trace, STEP_GAME_MOVE);
  tell_setting(n);
  tell_rule(n);
  if (first) {
    blocks(n);
    TELL(n, first_step(trace, STEP_NIM_SUM), "game.start", NUMBER("sum", trace->pairing->sum));
    TELL(n, NULL,
         first->game_move->reason == REASON_NO_HOPE ? "game.forecast.second"
                                                    : "game.forecast.first");
  }
  Node *list = NULL;
  int number = 0;
  EACH_STEP (step, trace, STEP_GAME_MOVE) {
    bool given = step->game_move->given;
    number++;
    if (step == first || given != step[-1].game_move->given) {
      begin_step(n, "");
      subheading(n, given ? "heading.given" : step == first ? "heading.game" : "heading.rest");
      if (!given)
        TELL(n, NULL, "game.policy");
      list = add_list(n->arena, blocks(n), number);
    }
    tell_move(n, step, list);
  }
  begin_step(n, "");
  begin_result(n);
  TELL(n, first_step(trace, STEP_VERDICT),
       first ? key_of(n, key_for_rule(n, "game.end"), player_name(trace->winner))
             : key_for_rule(n, "verdict.over"));
  return document;
}
