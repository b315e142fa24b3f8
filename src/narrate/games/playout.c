// A game, move by move.
#include "narrate/figures.h"
#include "narrate/games/tellers.h"

enum { MOVES_DRAWN = 20 };

static void tell_turn(Narrator *n, const Step *step) {
  const GameMove *turn = step->game_move;
  tell_game_move(n, step);
  if (turn->reason == REASON_NO_HOPE)
    TELL(n, step, "playout.no_hope");
  else if (turn->reason == REASON_MISTAKE)
    TELL(n, step, "game.reason.mistake",
         CONTENT("moves", move_words(n, "infinitive", turn->before, turn->missed.items[0])));
  else
    TELL(n, step, n->trace->method == METHOD_LABELS ? "playout.p" : "playout.zero");
}

void tell_turns(Narrator *n, const Step *first) {
  begin_slide(n, "");
  subheading(n, "heading.game");
  TELL(n, NULL, n->trace->winning_moves.count ? "game.forecast.first" : "game.forecast.second");
  TELL(n, NULL, first->game_move->given ? "playout.given" : "playout.policy");
  Node *list = add_list(n->arena, end_paragraph(n), 1);
  EACH_IN_RUN (step, n, first) {
    begin_item(n, list, "");
    tell_turn(n, step);
    (n->trace->steps.count <= MOVES_DRAWN ? draw_move : stage_position)(n, step->game_move->before,
                                                                        &step->game_move->move);
  }
}

void tell_playout_end(Narrator *n, const Step *verdict) {
  begin_slide(n, "");
  begin_result(n);
  TELL(n, verdict, key_for_rule(n, "playout.end"),
       CONTENT("player", SAY(n, key_of(n, "player", player_name(n->trace->winner)))));
}
