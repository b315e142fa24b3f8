// The check of a claim about plain Nim.
#include "narrate/claim.h"
#include "narrate/figures.h"
#include "narrate/nim/documents.h"
#include "narrate/nim/refutation.h"
#include "narrate/nim/solution.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"

static void tell_likely_slip(Narrator *n, const Step *step) {
  begin_slide(n, "");
  show_exhibit(n, n->start);
  subheading(n, "heading.slip");
  tell_slip(n, step);
  if (step[-1].kind == STEP_REFUTATION)
    stage_position(n, n->trace->position, &step[-1].refutation->move);
}

Document *tell_nim_check(Narrator *n) {
  const Trace *trace = n->trace;
  ClaimKind kind = trace->steps.items[0].claim->kind;
  bool about_sum = kind == CLAIM_SUM || kind == CLAIM_MEX;
  Node *title =
      about_sum ? SAY(n, kind == CLAIM_MEX ? "title.check_mex" : "title.check_sum")
                : position_title(n, n->options.is_known_mistake ? "title.explain" : "title.check",
                                 trace->position);
  Document *document = begin_document(n, DOCUMENT_CHECK, ROLE_WALKTHROUGH, title);
  if (!about_sum) {
    n->start = draw_position(n, trace->position, NULL);
    tell_rule(n);
  }
  Story story = about_sum ? bare_sum : solution_story(trace);
  story.of[STEP_CLAIM] = tell_claim;
  story.of[STEP_ILLEGAL_MOVE] = tell_fault;
  story.of[STEP_REFUTATION] = tell_that_move_loses;
  story.of[STEP_LIKELY_SLIP] = tell_likely_slip;
  if (about_sum)
    tell_story(n, &story);
  else
    tell_check(n, story);
  return document;
}
