// A claim, the judgement on it, and what went wrong.
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/refutation.h"
#include "narrate/setting.h"
#include "narrate/solution.h"
#include "narrate/sum.h"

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

static void tell_claim(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  Node *statement = add_section(n->arena, end_paragraph(n), ROLE_STATEMENT);
  add_paragraph(n->arena, statement, claim_sentence(n, step->claim))->step = step->id;
  begin_slide(n, "");
  begin_result(n);
  TELL(n, step, trace->holds ? "claim.holds" : "claim.fails");
  switch (step->claim->kind) {
  case CLAIM_MOVE: // what is wrong with a move is the next step
    if (trace->holds)
      TELL(n, step, "claim.move_wins");
    break;
  case CLAIM_WINNER:
    TELL(n, step, key_of(n, "claim.true_winner", player_name(trace->winner)));
    break;
  case CLAIM_SUM: TELL(n, step, "claim.true_sum", NUMBER("sum", trace->pairing->sum)); break;
  }
}

static void tell_fault(Narrator *n, const Step *step) {
  const Claim *claim = step[-1].claim;
  const Change *change = &step->change;
  TELL(n, step, key_of(n, "illegal", fault_name(change->fault)), heap_slot(n, change->move.heap),
       NUMBER("from", change->move.from), NUMBER("to", change->move.to),
       CONTENT("heaps", heap_names(n, change->heaps)), NUMBER("before", claim->position.count),
       NUMBER("after", claim->after.count));
}

static void tell_that_move_loses(Narrator *n, const Step *step) {
  stage_position(n, n->trace->position, &step->refutation->move);
  TELL(n, step, "claim.move_loses",
       CONTENT("move", move_phrase(n, "move.infinitive", step->refutation->move)));
  begin_slide(n, "");
  tell_refutation(n, step);
}

static void tell_likely_slip(Narrator *n, const Step *step) {
  begin_slide(n, "");
  show_board(n, n->start);
  subheading(n, "heading.slip");
  tell_slip(n, step);
}

Document *narrate_check(Arena *arena, const NarratorOptions *options, const Trace *trace) {
  static const Story bare_sum = {
      .binary_expansion = tell_binary, .column_pairing = tell_pairing, .nim_sum = tell_nim_sum};
  Narrator *n = narrator_new(arena, options, trace);
  bool about_sum = trace->steps.items[0].claim->kind == CLAIM_SUM;
  Node *title =
      about_sum ? SAY(n, "title.check_sum") : position_title(n, "title.check", trace->position);
  Document *document = begin_document(n, DOCUMENT_CHECK, ROLE_WALKTHROUGH, title);
  n->start = stage_position(n, trace->position, NULL);
  if (!about_sum)
    tell_rule(n);
  Story story = about_sum ? bare_sum : solution_story(trace);
  story.claim = tell_claim;
  story.illegal_move = tell_fault;
  story.refutation = tell_that_move_loses;
  story.likely_slip = tell_likely_slip;
  tell_story(n, &story);
  return document;
}

void tell_diagnosis(Narrator *n) {
  static const Story diagnosis = {
      .illegal_move = tell_fault, .refutation = tell_that_move_loses, .likely_slip = tell_slip};
  tell_story(n, &diagnosis);
}
