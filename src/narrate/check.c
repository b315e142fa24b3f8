// A claim, the judgement on it, and what went wrong. Also the tempting move in a walkthrough.
#include "narrate/narrate.h"
#include "narrate/phrases.h"

static void tell_refutation(Narrator *n, const Step *step) {
  const Refutation *refutation = step->refutation;
  if (!refutation->answers.count) {
    TELL(n, step, "refutation.last_stone");
    return;
  }
  Move answer = refutation->answers.items[0];
  TELL(n, step, has_many_heaps(n) ? "result.sum" : "result.position",
       CONTENT("position", position_node(n, refutation->after)), NUMBER("sum", refutation->sum));
  const char *key = has_many_heaps(n) ? "refutation.sum" : "refutation.position";
  if (refutation->endgame || refutation->ends_game)
    key = refutation->endgame ? "refutation.endgame" : "refutation.ends_game";
  TELL(n, step, key, CONTENT("move", move_phrase(n, "move.theirs", answer)),
       CONTENT("position", position_after(n, refutation->after, answer)));
}

static void tell_slip(Narrator *n, const Step *step) {
  const Step *refuted = first_step(n->trace, STEP_REFUTATION);
  const char *key = key_of(n, "slip", slip_name(step->slip));
  Move move = refuted ? refuted->refutation->move : (Move){0};
  if (step->slip == SLIP_OTHER_RULE)
    key = key_for_rule(n, key_of(n, key, refuted ? "move" : "winner"));
  TELL(n, step, key, NUMBER("take", move.from - move.to));
}

void tell_pitfall(Narrator *n) {
  const Step *step = first_step(n->trace, STEP_REFUTATION),
             *slip = first_step(n->trace, STEP_LIKELY_SLIP);
  if (!step || n->told->everything || first_step(n->trace, STEP_CLAIM))
    return;
  begin_step(n, "");
  subheading(n, "heading.pitfall");
  TELL(n, step, "refutation.tempting",
       CONTENT("move", move_phrase(n, "move.infinitive", step->refutation->move)));
  if (slip)
    tell_slip(n, slip);
  blocks(n);
  TELL(n, step, "refutation.punished");
  tell_refutation(n, step);
}

static Node *claim_sentence(Narrator *n, const Claim *claim) {
  Slot position = CONTENT("position", position_node(n, claim->position));
  switch (claim->kind) {
  case CLAIM_MOVE:
    return SAY(n, "claim.move", position, CONTENT("after", position_node(n, claim->after)));
  case CLAIM_WINNER: return SAY(n, key_of(n, "claim.winner", player_name(claim->winner)), position);
  case CLAIM_SUM: break;
  }
  return SAY(n, "claim.sum",
             CONTENT("formula", sum_formula(n, claim->position, claim->sum, false)));
}

static void tell_fault(Narrator *n, const Step *step, const Claim *claim) {
  const Change *change = &step->change;
  TELL(n, step, key_of(n, "illegal", fault_name(change->fault)), heap_slot(n, change->move.heap),
       NUMBER("from", change->move.from), NUMBER("to", change->move.to),
       CONTENT("heaps", heap_names(n, change->heaps)), NUMBER("before", claim->position.count),
       NUMBER("after", claim->after.count));
}

static void tell_judgement(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  const Step *illegal = first_step(trace, STEP_ILLEGAL_MOVE),
             *refuted = first_step(trace, STEP_REFUTATION);
  begin_step(n, "");
  begin_result(n);
  TELL(n, step, trace->holds ? "claim.holds" : "claim.fails");
  if (illegal)
    tell_fault(n, illegal, step->claim);
  else if (refuted)
    TELL(n, refuted, "claim.move_loses",
         CONTENT("move", move_phrase(n, "move.infinitive", refuted->refutation->move)));
  else if (step->claim->kind == CLAIM_MOVE)
    TELL(n, step, "claim.move_wins");
  else if (step->claim->kind == CLAIM_WINNER)
    TELL(n, step, key_of(n, "claim.true_winner", player_name(trace->winner)));
  else
    TELL(n, step, "claim.true_sum", NUMBER("sum", trace->pairing->sum));
  begin_step(n, "");
  if (refuted)
    tell_refutation(n, refuted);
}

Document *narrate_check(Narrator *n, const Trace *trace) {
  const Step *step = first_step(trace, STEP_CLAIM), *slip = first_step(trace, STEP_LIKELY_SLIP);
  bool about_sum = step->claim->kind == CLAIM_SUM;
  Node *title =
      about_sum ? SAY(n, "title.check_sum") : position_title(n, "title.check", trace->position);
  Document *document = begin_document(n, DOCUMENT_CHECK, trace, ROLE_WALKTHROUGH, title);
  if (!about_sum)
    tell_rule(n);
  Node *statement = add_section(n->arena, blocks(n), ROLE_STATEMENT);
  add_paragraph(n->arena, statement, claim_sentence(n, step->claim))->step = step->id;
  tell_judgement(n, step);
  if (slip) {
    begin_step(n, "");
    subheading(n, "heading.slip");
    tell_slip(n, slip);
  }
  if (about_sum)
    tell_sum(n);
  else
    tell_solution(n);
  return document;
}
