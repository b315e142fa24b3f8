// A statement and its proof, followed by the same reasoning on one position.
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

static void tell_arguments(Narrator *n) {
  bool proof_is_next = false;
  EACH_STEP (step, n->trace, STEP_ARGUMENT) {
    begin_step(n, "statement");
    if (proof_is_next)
      heading(n, SAY(n, "heading.proof"));
    proof_is_next = ends_with(step->argument, ".statement");
    if (proof_is_next) {
      continue_in(n, add_section(n->arena, blocks(n), ROLE_STATEMENT));
      n->block->part = "board";
    }
    TELL(n, step, key_of(n, "theory", step->argument));
  }
}

// The lemma speaks of numbers, not of a game, so its example stops at the new sum.
static void illustrate_lemma(Narrator *n) {
  const Trace *trace = n->trace;
  const Step *reduction = first_step(trace, STEP_HEAP_REDUCTION);
  TELL(n, first_step(trace, STEP_NIM_SUM), "lemma.example",
       CONTENT("position", position_node(n, trace->position)),
       CONTENT("sum", binary_value(n, trace->pairing->sum)));
  add_binary_table(n);
  begin_step(n, "leading");
  if (!reduction) {
    TELL(n, first_step(trace, STEP_BROKEN_PAIRING), "lemma.not_applicable");
    return;
  }
  const Column *leading = trace->pairing->leading;
  const Step *highest = first_step(trace, STEP_HIGHEST_UNPAIRED_BIT);
  TELL(n, highest, "leading.column", column_slot(n, "column", leading->value));
  TELL(n, highest, "leading.heaps", NUMBER("n", leading->ones.count),
       CONTENT("heaps", heap_names(n, leading->ones)));
  TELL(n, NULL, "trial.again");
  tell_trials(n);
  Move move = reduction->reduction.move;
  Position terms = has_many_heaps(n)
                       ? (Position){(Stones[]){trace->pairing->sum, move.from, move.to}, .count = 3}
                       : reduction->reduction.after->position;
  begin_step(n, row_part(n, move.heap));
  begin_result(n);
  TELL(n, reduction, "lemma.result", NUMBER("from", move.from), NUMBER("to", move.to),
       CONTENT("formula", sum_formula(n, terms, reduction->reduction.sum_after, false)));
  begin_step(n, row_part(n, move.heap));
  if (n->detail != DETAIL_BRIEF)
    add_pairing_figure(n, reduction->reduction.after, &move);
}

Document *narrate_theory(Narrator *n, const Trace *trace) {
  Node *title = SAY(n, key_of(n, "title.theory", topic_name(trace->topic)));
  Document *document = begin_document(n, DOCUMENT_THEORY, trace, ROLE_WALKTHROUGH, title);
  if (trace->topic != TOPIC_RULES) {
    tell_rule(n);
    tell_once(n, NULL, trace->topic == TOPIC_LEMMA ? "lemma.purpose" : "rule.players");
  }
  tell_arguments(n);
  begin_step(n, "");
  heading(n, position_title(n, "title.illustration", trace->position));
  if (trace->topic == TOPIC_LEMMA) {
    illustrate_lemma(n);
    return document;
  }
  tell_setting(n);
  if (trace->topic == TOPIC_RULES) {
    TELL(n, NULL, key_for_rule(n, "rule"));
    TELL(n, NULL, "theory.rules.choices", NUMBER("n", trace->census.stones));
    add_heaps_figure(n, trace->position, NULL);
    return document;
  }
  Told *told = n->told;
  n->told = &(Told){.everything = true}; // the proof has just given the method
  n->level++;
  tell_solution(n);
  n->level--;
  n->told = told;
  return document;
}
