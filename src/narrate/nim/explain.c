// One worked example.
#include "narrate/figures.h"
#include "narrate/nim/documents.h"
#include "narrate/nim/solution.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"

// How many of Marienbad's heaps 1, 3, 5 and 7 the position has, or 0 if it has any other.
static size_t marienbad_heaps(Position position) {
  Stones previous = 0;
  for (size_t i = 0; i < position.count; previous = position.heaps[i++])
    if (position.heaps[i] <= previous || position.heaps[i] > 7 || position.heaps[i] % 2 == 0)
      return 0;
  return position.count;
}

static void tell_result(Narrator *n, const Step *verdict) {
  const Trace *trace = n->trace;
  begin_slide(n, "sum");
  begin_section(n, ROLE_RESULT);
  TELL(n, verdict, has_many_heaps(n) ? "claim.true_sum" : "sum.result",
       NUMBER("sum", trace->pairing->sum),
       CONTENT("formula", sum_formula(n, trace->position, trace->pairing->sum, false)));
}

static Document *tell_sum(Narrator *n) {
  Document *document = begin_document(n, DOCUMENT_EXPLAIN, ROLE_WALKTHROUGH,
                                      position_title(n, "title.sum", n->trace->position));
  Story story = bare_sum;
  story.of[STEP_VERDICT] = tell_result;
  tell_story(n, &story);
  return document;
}

Document *tell_nim_explanation(Narrator *n) {
  const Trace *trace = n->trace;
  if (n->options.asks_sum)
    return tell_sum(n);
  size_t marienbad = marienbad_heaps(trace->position);
  Node *title =
      position_title(n, marienbad == 4 ? "title.marienbad" : "title.explain", trace->position);
  Document *document = begin_document(n, DOCUMENT_EXPLAIN, ROLE_WALKTHROUGH, title);
  n->start = draw_position(n, trace->position, NULL);
  tell_setting(n);
  if (marienbad == 3)
    tell_once(n, NULL, "setting.subgame");
  tell_rule(n);
  if (trace->census.stones)
    tell_once(n, NULL, "setting.question");
  Story story = solution_story(trace);
  tell_story(n, &story);
  return document;
}
