// A statement and its proof, followed by the same reasoning on one position.
#include "narrate/binary_table.h"
#include "narrate/figures.h"
#include "narrate/nim/documents.h"
#include "narrate/nim/solution.h"
#include "narrate/nim/winning.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"

static void begin_illustration(Narrator *n) {
  const Trace *trace = n->trace;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  heading(n, position_title(n, "title.illustration", trace->position));
  if (trace->topic == TOPIC_LEMMA)
    return;
  tell_setting(n);
  if (trace->topic == TOPIC_RULES) {
    is_news(n, "rule.move"); // as the rules have just said
    tell_ending(n, trace->position.rule);
    TELL(n, NULL, "theory.rules.choices", NUMBER("n", trace->census.stones));
    add_exhibit(n, heaps_figure(n, trace->position, NULL));
  }
  n->options.told = told_everything(n->arena); // the proof has just given the method
  n->options.level++;
}

static void tell_arguments(Narrator *n, const Step *first) {
  tell_proof(n, first);
  begin_illustration(n);
}

static void tell_numbers(Narrator *n, const Step *sum) {
  TELL(n, sum, "lemma.example", CONTENT("position", position_node(n, n->trace->position)),
       CONTENT("sum", binary_value(n, n->trace->pairing->sum)));
  add_exhibit(n, binary_table(n, n->trace->pairing, "table.decimal", true));
  begin_slide(n, "leading");
}

static void tell_zero_sum(Narrator *n, const Step *broken) {
  TELL(n, broken, "lemma.not_applicable");
}

static void tell_number_trials(Narrator *n, const Step *first) {
  TELL(n, NULL, "trial.again");
  tell_trials(n, first);
}

static void tell_smaller_number(Narrator *n, const Step *step) {
  const Reduction *reduction = &step->reduction;
  Move move = reduction->move;
  Position change = {(Stones[]){n->trace->pairing->sum, move.from, move.to}, .count = 3};
  Position terms = has_many_heaps(n) ? change : after_move(n->arena, n->trace->position, move);
  begin_slide(n, focus_after(n, move));
  Node *slide = end_paragraph(n);
  begin_result(n);
  TELL(n, step, "lemma.result", NUMBER("from", move.from), NUMBER("to", move.to),
       CONTENT("formula", sum_formula(n, terms, reduction->sum_after, false)));
  continue_in(n, slide);
  show_pairing_after(n, n->trace->position, move, !is_brief(n));
}

// The lemma speaks of numbers, not of a game, so its example stops at the new sum.
static const Story lemma = {
    .of[STEP_NIM_SUM] = tell_numbers,
    .of[STEP_BROKEN_PAIRING] = tell_zero_sum,
    .of[STEP_HIGHEST_UNPAIRED_BIT] = tell_leading,
    .of[STEP_HEAP_TRIAL] = tell_number_trials,
    .of[STEP_HEAP_REDUCTION] = tell_smaller_number,
};

Document *tell_nim_theory(Narrator *n) {
  const Trace *trace = n->trace;
  Node *title = SAY(n, key_of(n, "title.theory", topic_names[trace->topic]));
  Document *document = begin_document(n, DOCUMENT_THEORY, ROLE_WALKTHROUGH, title);
  n->start = stage_position(n, trace->position, NULL);
  if (trace->topic != TOPIC_RULES) {
    tell_rule(n);
    tell_once(n, NULL, trace->topic == TOPIC_LEMMA ? "lemma.purpose" : "rule.players");
  }
  Story story = trace->topic == TOPIC_LEMMA ? lemma : solution_story(trace);
  story.of[STEP_ARGUMENT] = tell_arguments;
  tell_story(n, &story);
  if (trace->topic == TOPIC_LEMMA && !trace->census.stones)
    tell_zero_sum(n, NULL);
  return document;
}
