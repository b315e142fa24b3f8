#include "narrate/claim.h"

#include "narrate/phrases.h"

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

void tell_claim(Narrator *n, const Step *step) {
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
