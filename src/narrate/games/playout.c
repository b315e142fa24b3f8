// A take game, move by move.
#include "narrate/figures.h"
#include "narrate/games/tellers.h"

enum { MOVES_DRAWN = 20 };

static void tell_turn(Narrator *n, const GameStep *step) {
  const GameTurn *turn = step->turn;
  TELL_GAME(n, step, has_many_heaps(n) ? "game.move_of_many" : "game.move",
            CONTENT("player", SAY(n, key_of(n, "player", player_name(turn->player)))),
            CONTENT("move", move_phrase(n, "move.theirs", turn->move)),
            NUMBER("from", turn->move.from), NUMBER("to", turn->move.to),
            CONTENT("position", position_after(n, turn->before, turn->move)));
  if (turn->wins)
    TELL_GAME(n, step, is_one_heap(&n->game->setup) ? "playout.p" : "playout.zero");
  else if (turn->could_win)
    TELL_GAME(n, step, "game.reason.mistake",
              CONTENT("moves", move_choices(n, "move.infinitive", (Moves){turn->missed.items, 1})));
  else
    TELL_GAME(n, step, "playout.no_hope");
}

void tell_turns(Narrator *n, const GameStep *first) {
  begin_slide(n, "");
  subheading(n, "heading.game");
  TELL(n, NULL, first->turn->could_win ? "game.forecast.first" : "game.forecast.second");
  TELL(n, NULL, first->turn->given ? "playout.given" : "playout.policy");
  Node *list = add_list(n->arena, end_paragraph(n), 1);
  EACH_IN_GAME_RUN (step, n, first) {
    begin_item(n, list, "");
    tell_turn(n, step);
    (n->game->steps.count <= MOVES_DRAWN ? draw_move : stage_position)(n, step->turn->before,
                                                                       &step->turn->move);
  }
}

void tell_playout_end(Narrator *n, const GameStep *verdict) {
  begin_slide(n, "");
  begin_result(n);
  TELL_GAME(n, verdict, key_for_rule(n, "playout.end"),
            CONTENT("player", SAY(n, key_of(n, "player", player_name(n->game->winner)))));
}
