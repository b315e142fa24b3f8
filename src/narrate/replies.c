#include "narrate/replies.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"
#include "narrate/setting.h"
#include "narrate/tables.h"

void tell_broken_pairing(Narrator *n, const Step *step) {
  begin_slide(n, "sum");
  subheading(n, "heading.broken");
  if (!tell_once(n, step, "broken.idea"))
    TELL(n, step, "broken.again");
}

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

void tell_replies(Narrator *n, const Step *first) {
  if (n->options.detail == DETAIL_BRIEF)
    return;
  bool only_ones = n->trace->census.large == 0 && n->trace->position.rule == RULE_MISERE;
  begin_slide(n, "");
  subheading(n, "heading.replies");
  if (only_ones) {
    TELL(n, first, "replies.only_ones");
  } else {
    tell_once(n, NULL, "replies.idea");
    if (n->trace->position.rule == RULE_MISERE)
      tell_once(n, endgame_step(n), "endgame.later");
    end_paragraph(n);
    EACH_IN_RUN (step, n, first)
      if (step->reply.worked)
        tell_worked_reply(n, step);
  }
  if (n->options.detail != DETAIL_FULL && (only_ones || n->options.compact))
    return;
  begin_slide(n, "");
  TELL(n, NULL, first->reply.sampled ? "replies.sample" : "replies.all",
       NUMBER("n", n->trace->census.stones));
  TELL(n, NULL, "move.legend");
  add_reply_table(n, first);
}

void tell_no_move(Narrator *n, const Step *verdict) {
  begin_slide(n, "");
  begin_result(n);
  TELL(n, verdict, "moves.none");
}
