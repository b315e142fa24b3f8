// A whole game, move by move.
#include "narrate/any/phrases.h"
#include "narrate/figures.h"
#include "narrate/nim/documents.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"

static void tell_reason(Narrator *n, const Step *step) {
  const GameMove *turn = step->game_move;
  const char *key = key_of(n, "game.reason", reason_names[turn->reason]);
  if (turn->reason == REASON_NO_HOPE && !next_in_run(n->trace, step))
    key = "game.forced_last_stone";
  else if (turn->reason == REASON_NO_HOPE && !turn->given)
    key = nim_sum(turn->before) ? "game.no_choice" : "game.breaks";
  else if (turn->given && turn->reason != REASON_NO_HOPE && turn->reason != REASON_MISTAKE)
    TELL(n, step, "game.right");
  TELL(n, step, key, CONTENT("formula", trial_formula(n, turn->move, nim_sum(turn->before))),
       CONTENT("moves", move_choices(n, "move.infinitive", turn->missed)));
}

static void tell_move(Narrator *n, const Step *step, Node *list) {
  const GameMove *turn = step->game_move;
  begin_item(n, list, "");
  tell_game_move(n, step);
  TELL(n, step, "game.sums", NUMBER("before", nim_sum(turn->before)),
       NUMBER("after", nim_sum(turn->after)));
  tell_reason(n, step);
  bool about_pairs = turn->reason == REASON_PAIRS || turn->reason == REASON_MISTAKE;
  if ((about_pairs || is_detailed(n)) && !in_misere_endgame(turn->before) && !n->is_routine)
    show_pairing_after(n, turn->before, turn->move, !is_brief(n));
  else if (is_brief(n) || !add_exhibit(n, heaps_figure(n, turn->before, &turn->move)))
    stage_position(n, turn->before, &turn->move);
}

static void tell_forecast(Narrator *n, const Step *sum) {
  if (!n->trace->census.stones)
    return;
  begin_slide(n, "");
  TELL(n, sum, "game.start", NUMBER("sum", n->trace->pairing->sum));
  TELL(n, NULL, n->trace->winning_moves.count ? "game.forecast.first" : "game.forecast.second");
}

static void tell_game_moves(Narrator *n, const Step *first) {
  Node *list = NULL;
  EACH_IN_RUN (step, n, first) {
    bool given = step->game_move->given;
    if (step == first || given != step[-1].game_move->given) {
      begin_slide(n, "");
      subheading(n, given ? "heading.given" : step == first ? "heading.game" : "heading.rest");
      ASIDE(n, NULL, given ? "game.given" : "game.policy");
      list = add_list(n->arena, end_paragraph(n), (int)(step - first) + 1);
    }
    tell_move(n, step, list);
  }
}

static void tell_end(Narrator *n, const Step *verdict) {
  begin_slide(n, "");
  begin_section(n, ROLE_RESULT);
  if (n->trace->census.stones)
    tell_winner(n, key_for_rule(n, "game.end"));
  else
    TELL(n, verdict, key_for_rule(n, "verdict.over"));
}

Document *tell_nim_playout(Narrator *n) {
  const Trace *trace = n->trace;
  Document *document = begin_document(n, DOCUMENT_GAME, ROLE_WALKTHROUGH,
                                      position_title(n, "title.game", trace->position));
  draw_position(n, trace->position, NULL);
  tell_setting(n);
  tell_rule(n);
  tell_story(n, &(Story){.of[STEP_NIM_SUM] = tell_forecast,
                         .of[STEP_GAME_MOVE] = tell_game_moves,
                         .of[STEP_VERDICT] = tell_end});
  return document;
}
