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
}

Document *tell_nim_check(Narrator *n) {
  const Trace *trace = n->trace;
  bool about_sum = trace->steps.items[0].claim->kind == CLAIM_SUM;
  Node *title =
      about_sum ? SAY(n, "title.check_sum") : position_title(n, "title.check", trace->position);
  Document *document = begin_document(n, DOCUMENT_CHECK, ROLE_WALKTHROUGH, title);
  n->start = stage_position(n, trace->position, NULL);
  if (!about_sum)
    tell_rule(n);
  Story story = about_sum ? bare_sum : solution_story(trace);
  story.of[STEP_CLAIM] = tell_claim;
  story.of[STEP_ILLEGAL_MOVE] = tell_fault;
  story.of[STEP_REFUTATION] = tell_that_move_loses;
  story.of[STEP_LIKELY_SLIP] = tell_likely_slip;
  tell_story(n, &story);
  return document;
}
