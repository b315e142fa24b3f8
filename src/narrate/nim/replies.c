#include "narrate/nim/replies.h"

#include "narrate/figures.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"
#include "narrate/tables.h"

void tell_broken_pairing(Narrator *n, const Step *step) {
  if (is_brief(n) || n->is_routine)
    return;
  begin_slide(n, "sum");
  show_exhibit(n, n->table);
  subheading(n, "heading.broken");
  if (!tell_once(n, step, "broken.idea"))
    TELL(n, step, "broken.again");
}

// Copying is the plainest answer, where it is one.
static const Reduction *plainest_answer(const Trace *worked) {
  EACH_STEP (step, worked, STEP_HEAP_REDUCTION)
    if (step->reduction.leaves_twins)
      return &step->reduction;
  return &first_step(worked, STEP_HEAP_REDUCTION)->reduction;
}

static void tell_worked_reply(Narrator *n, const Step *step) {
  const Trace *worked = step->reply.worked;
  const Reduction *answer = plainest_answer(worked);
  Slot move = CONTENT("move", move_phrase(n, "move.theirs", answer->move));
  begin_slide(n, "sum");
  show_pairing_after(n, n->trace->position, step->reply.opening, false);
  TELL(n, step, "replies.opening",
       CONTENT("move", move_phrase(n, "move.theirs", step->reply.opening)));
  TELL(n, step, has_many_heaps(n) ? "result.sum" : "result.position",
       CONTENT("position", position_node(n, worked->position)),
       CONTENT("sum", binary_value(n, step->reply.sum)));
  if (step->reply.endgame) {
    begin_slide(n, "");
    TELL(n, step, "replies.endgame", move);
    draw_position(n, worked->position, &answer->move);
    return;
  }
  TELL(n, step, "replies.leading", column_slot(n, "column", worked->pairing->leading->value),
       heap_slot(n, answer->move.heap),
       CONTENT("formula", trial_formula(n, answer->move, step->reply.sum)));
  if (!fits_inline(n))
    tell_flip(n, step, answer->move, step->reply.sum);
  begin_slide(n, focus_after(n, answer->move));
  TELL(n, step, "replies.answer", move);
  show_pairing_after(n, worked->position, answer->move, true);
}

void tell_replies(Narrator *n, const Step *first) {
  if (is_brief(n))
    return;
  bool only_ones = n->trace->census.large == 0 && n->trace->position.rule == RULE_MISERE;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  subheading(n, "heading.replies");
  if (only_ones) {
    TELL(n, first, "replies.only_ones");
  } else {
    bool told_how = tell_once(n, NULL, "replies.idea");
    if (!told_how)
      ASIDE(n, NULL, "replies.again");
    if (n->trace->position.rule == RULE_MISERE && !tell_once(n, endgame_step(n), "endgame.later") &&
        told_how)
      TELL(n, endgame_step(n), "replies.misere");
    EACH_IN_RUN (step, n, first)
      if (step->reply.worked)
        tell_worked_reply(n, step);
  }
  if (!is_detailed(n) && (only_ones || n->options.compact))
    return;
  begin_slide(n, "");
  TELL(n, NULL, first->reply.sampled ? "replies.sample" : "replies.all",
       NUMBER("n", n->trace->census.stones));
  add_reply_table(n, first);
}

void tell_no_move(Narrator *n, const Step *verdict) {
  begin_slide(n, "");
  show_exhibit(n, n->start);
  subheading(n, "heading.answer");
  begin_section(n, ROLE_RESULT);
  TELL(n, verdict, "answer.second", CONTENT("position", position_node(n, n->trace->position)));
  if (!in_misere_endgame(n->trace->position))
    tell_once(n, verdict, key_for_rule(n, "replies.why"));
}
