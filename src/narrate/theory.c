// A statement and its proof, followed by the same reasoning on one position.
#include "narrate/binary_table.h"
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/setting.h"
#include "narrate/solution.h"
#include "narrate/sum.h"
#include "narrate/winning.h"

static void begin_illustration(Narrator *n) {
  const Trace *trace = n->trace;
  begin_slide(n, "");
  show_board(n, n->start);
  heading(n, position_title(n, "title.illustration", trace->position));
  if (trace->topic == TOPIC_LEMMA)
    return;
  tell_setting(n);
  if (trace->topic == TOPIC_RULES) {
    is_news(n, "rule.move"); // as the rules have just said
    tell_ending(n, trace->position.rule);
    TELL(n, NULL, "theory.rules.choices", NUMBER("n", trace->census.stones));
    add_board(n, heaps_figure(n, trace->position, NULL));
  }
  n->options.told = told_everything(n->arena); // the proof has just given the method
  n->options.level++;
}

static void tell_arguments(Narrator *n, const Step *first) {
  bool is_stated = false;
  EACH_IN_RUN (step, n, first)
    tell_argument(n, step->id, step->argument, &is_stated);
  begin_illustration(n);
}

static void tell_numbers(Narrator *n, const Step *sum) {
  TELL(n, sum, "lemma.example", CONTENT("position", position_node(n, n->trace->position)),
       CONTENT("sum", binary_value(n, n->trace->pairing->sum)));
  add_board(n, binary_table(n, n->trace->pairing, "table.decimal", true));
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
  show_pairing_after(n, n->trace->position, move, n->options.detail != DETAIL_BRIEF);
}

// The lemma speaks of numbers, not of a game, so its example stops at the new sum.
static const Story lemma = {
    .nim_sum = tell_numbers,
    .broken_pairing = tell_zero_sum,
    .highest_unpaired_bit = tell_leading,
    .heap_trial = tell_number_trials,
    .heap_reduction = tell_smaller_number,
};

Document *narrate_theory(Arena *arena, const NarratorOptions *options, const Trace *trace) {
  Narrator *n = narrator_new(arena, options, trace);
  Node *title = SAY(n, key_of(n, "title.theory", topic_name(trace->topic)));
  Document *document = begin_document(n, DOCUMENT_THEORY, ROLE_WALKTHROUGH, title);
  n->start = stage_position(n, trace->position, NULL);
  if (trace->topic != TOPIC_RULES) {
    tell_rule(n);
    tell_once(n, NULL, trace->topic == TOPIC_LEMMA ? "lemma.purpose" : "rule.players");
  }
  Story story = trace->topic == TOPIC_LEMMA ? lemma : solution_story(trace);
  story.argument = tell_arguments;
  tell_story(n, &story);
  if (trace->topic == TOPIC_LEMMA && !trace->census.stones)
    tell_zero_sum(n, NULL);
  return document;
}
