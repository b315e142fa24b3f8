#include "narrate/nim/refutation.h"

#include "narrate/claim.h"
#include "narrate/figures.h"
#include "narrate/phrases.h"

void tell_fault(Narrator *n, const Step *step) {
  const Claim *claim = step[-1].claim;
  const Change *change = step->change;
  TELL(n, step, key_of(n, "illegal", fault_names[change->fault]), heap_slot(n, change->move.heap),
       NUMBER("from", change->move.from), NUMBER("to", change->move.to),
       CONTENT("heaps", heap_names(n, change->heaps)), NUMBER("before", claim->position.count),
       NUMBER("after", claim->after.count));
}

static void tell_refutation(Narrator *n, const Step *step) {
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
  if (in_misere_endgame(refutation->after))
    key = "refutation.endgame";
  else if (census_of(refutation->after).stones == taken_by(answer))
    key = "refutation.ends_game";
  TELL(n, step, key, CONTENT("move", move_phrase(n, "move.theirs", answer)),
       CONTENT("position", position_after(n, refutation->after, answer)));
}

void tell_that_move_loses(Narrator *n, const Step *step) {
  stage_position(n, n->trace->position, &step->refutation->move);
  TELL(n, step, losing_move_key(n),
       CONTENT("move", move_phrase(n, "move.infinitive", step->refutation->move)));
  begin_slide(n, "");
  tell_refutation(n, step);
}

void tell_slip(Narrator *n, const Step *step) {
  const Step *refuted = step[-1].kind == STEP_REFUTATION ? step - 1 : NULL;
  const char *key = key_of(n, "slip", slip_names[step->slip]);
  Move move = refuted ? refuted->refutation->move : (Move){0};
  if (step->slip == SLIP_OTHER_RULE)
    key = key_for_rule(n, key_of(n, key, refuted ? "move" : "winner"));
  if (first_step(n->trace, STEP_CLAIM) && has_sentence(n, key_of(n, key, "alone")))
    key = key_of(n, key, "alone"); // a check has not yet made the calculation
  TELL(n, step, key, NUMBER("take", move.from - move.to), NUMBER("sum", n->trace->pairing->sum));
}

void tell_pitfall(Narrator *n, const Step *step) {
  const Step *slip = step + 1;
  Move move = step->refutation->move;
  assert(slip->kind == STEP_LIKELY_SLIP);
  if (is_brief(n) || n->is_routine)
    return;
  begin_slide(n, "");
  stage_position(n, n->trace->position, &move);
  subheading(n, "heading.pitfall");
  ASIDE(n, slip, key_of(n, "lure", slip_names[slip->slip]), NUMBER("take", move.from - move.to));
  TELL(n, step, "refutation.tempting", CONTENT("move", move_phrase(n, "move.infinitive", move)));
  tell_slip(n, slip);
  begin_slide(n, "");
  tell_refutation(n, step);
}
