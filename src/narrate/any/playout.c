// A game, move by move.
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"

enum { MOVES_DRAWN = 20 };

static void tell_turn(Narrator *n, const Step *step) {
  const GameMove *turn = step->game_move;
  tell_game_move(n, step);
  if (turn->reason == REASON_NO_HOPE)
    TELL(n, step, "playout.no_hope");
  else if (turn->reason == REASON_MISTAKE)
    TELL(n, step, "game.reason.mistake",
         CONTENT("moves", move_words(n, VOICE_INFINITIVE, turn->before, turn->missed.items[0])));
  else if (n->trace->method == METHOD_VALUES)
    TELL(n, step, "playout.zero", noun_slot(n));
  else
    TELL(n, step, n->trace->method == METHOD_LABELS ? "playout.p" : "playout.lost");
}

void tell_turns(Narrator *n, const Step *first) {
  begin_slide(n, "");
  subheading(n, "heading.game");
  TELL(n, NULL, n->trace->winning_moves.count ? "game.forecast.first" : "game.forecast.second");
  bool takes = takes_only(n->trace->position),
       is_drawn = n->trace->steps.count <= MOVES_DRAWN && !is_brief(n) && !n->is_routine;
  if (first->game_move->given)
    ASIDE(n, NULL, takes ? "playout.given" : "playout.given_any");
  else
    ASIDE(n, NULL, takes ? "playout.policy" : "playout.policy_any");
  Node *list = add_list(n->arena, end_paragraph(n), 1);
  EACH_IN_RUN (step, n, first) {
    begin_item(n, list, "move");
    tell_turn(n, step);
    const GameMove *turn = step->game_move;
    if (is_drawn || has_slides(n))
      show_position(n, turn->before, just_move(&turn->move), is_drawn);
  }
}

void tell_playout_end(Narrator *n, const Step *verdict) {
  begin_slide(n, "move");
  begin_section(n, ROLE_RESULT);
  TELL(n, verdict, key_for_rule(n, "playout.end"),
       CONTENT("player", SAY(n, key_of(n, "player", player_name(n->trace->winner)))));
}
