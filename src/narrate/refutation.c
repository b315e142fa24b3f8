#include "narrate/refutation.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"

void tell_refutation(Narrator *n, const Step *step) {
  const Refutation *refutation = step->refutation;
  if (!refutation->answers.count) {
    TELL(n, step, "refutation.last_stone");
    return;
  }
  Move answer = refutation->answers.items[0];
  stage_position(n, refutation->after, &answer);
  TELL(n, step, has_many_heaps(n) ? "result.sum" : "result.position",
       CONTENT("position", position_node(n, refutation->after)), NUMBER("sum", refutation->sum));
  const char *key = has_many_heaps(n) ? "refutation.sum" : "refutation.position";
  if (refutation->endgame || refutation->ends_game)
    key = refutation->endgame ? "refutation.endgame" : "refutation.ends_game";
  TELL(n, step, key, CONTENT("move", move_phrase(n, "move.theirs", answer)),
       CONTENT("position", position_after(n, refutation->after, answer)));
}

void tell_slip(Narrator *n, const Step *step) {
  const Step *refuted = step[-1].kind == STEP_REFUTATION ? step - 1 : NULL;
  const char *key = key_of(n, "slip", slip_name(step->slip));
  Move move = refuted ? refuted->refutation->move : (Move){0};
  if (step->slip == SLIP_OTHER_RULE)
    key = key_for_rule(n, key_of(n, key, refuted ? "move" : "winner"));
  TELL(n, step, key, NUMBER("take", move.from - move.to));
}

void tell_pitfall(Narrator *n, const Step *step) {
  const Step *slip = step + 1;
  Move move = step->refutation->move;
  assert(slip->kind == STEP_LIKELY_SLIP);
  if (n->options.detail == DETAIL_BRIEF || n->options.told->everything)
    return;
  begin_slide(n, "");
  stage_position(n, n->trace->position, &move);
  subheading(n, "heading.pitfall");
  TELL(n, slip, key_of(n, "lure", slip_name(slip->slip)), NUMBER("take", move.from - move.to));
  TELL(n, step, "refutation.tempting", CONTENT("move", move_phrase(n, "move.infinitive", move)));
  tell_slip(n, slip);
  begin_slide(n, "");
  TELL(n, step, "refutation.punished");
  tell_refutation(n, step);
}
