// A statement and its proof, followed by the same reasoning on one position.
#include "narrate/argument.h"
#include "narrate/figures.h"
#include "narrate/nim/documents.h"
#include "narrate/nim/solution.h"
#include "narrate/nim/winning.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"
#include "narrate/tables.h"

static void tell_numbers(Narrator *n, const Step *sum) {
  const Trace *trace = n->trace;
  TELL(n, sum, "lemma.example", CONTENT("position", position_node(n, trace->position)),
       CONTENT("sum", binary_value(n, trace->pairing->sum)));
  add_table_once(n, binary_table(n, trace->pairing, WITH_SUM));
  begin_slide(n, "leading");
}

static void tell_leading_number(Narrator *n, const Step *step) {
  stage_exhibit(n, binary_table(n, n->trace->pairing, WITH_LEADING));
  tell_leading(n, step);
  begin_slide(n, "odd");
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
  begin_section(n, ROLE_RESULT);
  TELL(n, step, "lemma.result", NUMBER("from", move.from), NUMBER("to", move.to),
       CONTENT("formula", sum_formula(n, terms, reduction->sum_after, false)));
  continue_in(n, slide);
  show_pairing_after(n, n->trace->position, move, !is_brief(n));
}

// The lemma speaks of numbers, not of a game, so its example stops at the new sum.
static const Story lemma = {
    .of[STEP_NIM_SUM] = tell_numbers,
    .of[STEP_BROKEN_PAIRING] = tell_zero_sum,
    .of[STEP_HIGHEST_UNPAIRED_BIT] = tell_leading_number,
    .of[STEP_HEAP_TRIAL] = tell_number_trials,
    .of[STEP_HEAP_REDUCTION] = tell_smaller_number,
};

void tell_nim_example(Narrator *n) {
  const Trace *trace = n->trace;
  if (trace->topic == TOPIC_LEMMA) {
    tell_story(n, &lemma);
    if (!trace->census.stones)
      tell_zero_sum(n, NULL);
    return;
  }
  n->start = draw_position(n, trace->position, NULL);
  tell_setting(n);
  tell_ending(n, trace->position.rule);
  if (trace->topic == TOPIC_RULES) {
    TELL(n, NULL, "theory.rules.choices", NUMBER("n", trace->census.stones));
    return;
  }
  n->options.known |= KNOWS_THEORY; // the proof has just given the method
  n->is_routine = !is_detailed(n);
  Story story = solution_story(trace);
  tell_story(n, &story);
}

Document *tell_nim_theory(Narrator *n) {
  const Trace *trace = n->trace;
  Document *document = begin_theory(n);
  if (trace->topic != TOPIC_RULES && !n->options.is_numbered) {
    tell_rule(n);
    tell_once(n, NULL, trace->topic == TOPIC_LEMMA ? "lemma.purpose" : "rule.players");
  }
  tell_arguments(n);
  begin_slide(n, "");
  show_exhibit(n, NULL);
  heading(n, position_title(n, "title.illustration", trace->position));
  n->options.level++;
  tell_nim_example(n);
  return document;
}
