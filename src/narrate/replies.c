// The rest of a walkthrough that the second player wins: no opening helps, and each has an answer.
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

// Copying is the plainest answer, where it is one.
static const Reduction *plainest_answer(const Trace *worked) {
  EACH_STEP (step, worked, STEP_HEAP_REDUCTION)
    if (step->reduction.leaves_twins && step->reduction.after)
      return &step->reduction;
  return &first_step(worked, STEP_HEAP_REDUCTION)->reduction;
}

static void tell_worked_reply(Narrator *n, const Step *step) {
  const Trace *worked = step->reply.worked;
  const Reduction *answer = plainest_answer(worked);
  Slot move = CONTENT("move", move_phrase(n, "move.theirs", answer->move));
  TELL(n, step, "replies.opening",
       CONTENT("move", move_phrase(n, "move.theirs", step->reply.opening)));
  TELL(n, step, has_many_heaps(n) ? "result.sum" : "result.position",
       CONTENT("position", position_node(n, worked->position)),
       CONTENT("sum", binary_value(n, step->reply.sum)));
  if (step->reply.endgame) {
    TELL(n, step, "replies.endgame", move);
    add_heaps_figure(n, worked->position, &answer->move);
    return;
  }
  TELL(n, step, "replies.leading", column_slot(n, "column", worked->pairing->leading->value),
       heap_slot(n, answer->move.heap),
       CONTENT("formula", trial_formula(n, answer->move, step->reply.sum)));
  TELL(n, step, "replies.answer", move);
  add_pairing_figure(n, answer->after, &answer->move);
}

static void tell_replies(Narrator *n, const Step *first) {
  bool only_ones = n->trace->census.large == 0 && n->trace->position.rule == RULE_MISERE;
  begin_step(n, "");
  subheading(n, "heading.replies");
  if (only_ones) {
    TELL(n, first, "replies.only_ones");
  } else {
    tell_once(n, NULL, "replies.idea");
    if (n->trace->position.rule == RULE_MISERE)
      tell_once(n, first_step(n->trace, STEP_MISERE_ENDGAME), "endgame.later");
    blocks(n);
    EACH_STEP (step, n->trace, STEP_REPLY)
      if (step->reply.worked)
        tell_worked_reply(n, step);
  }
  if (n->detail != DETAIL_FULL && (only_ones || n->compact))
    return;
  begin_step(n, "");
  TELL(n, NULL, first->reply.sampled ? "replies.sample" : "replies.all",
       NUMBER("n", n->trace->census.stones));
  TELL(n, NULL, "move.legend");
  add_reply_table(n);
}

void tell_second_players_play(Narrator *n) {
  const Step *broken = first_step(n->trace, STEP_BROKEN_PAIRING),
             *reply = first_step(n->trace, STEP_REPLY);
  if (broken) {
    begin_step(n, "sum");
    subheading(n, "heading.broken");
    if (!tell_once(n, broken, "broken.idea"))
      TELL(n, broken, "broken.again");
  }
  if (reply && n->detail != DETAIL_BRIEF)
    tell_replies(n, reply);
  begin_step(n, "");
  begin_result(n);
  TELL(n, first_step(n->trace, STEP_VERDICT), "moves.none");
  if (broken)
    tell_once(n, first_step(n->trace, STEP_VERDICT), key_for_rule(n, "replies.why"));
}
