#include "narrate/nim/winning.h"

#include "narrate/canvas.h"
#include "narrate/figures.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"
#include "narrate/tables.h"

enum { MOVES_WORKED = 3 }; // in full detail

void tell_leading(Narrator *n, const Step *step) {
  const Column *leading = n->trace->pairing->leading;
  TELL(n, step, "leading.column", column_slot(n, "column", leading->value));
  TELL(n, step, "leading.heaps", NUMBER("n", leading->ones.count),
       CONTENT("heaps", heap_names(n, leading->ones)));
}

static void tell_trial(Narrator *n, const Step *step, const char *key) {
  Move move = step->trial.move;
  TELL(n, step, key, heap_slot(n, move.heap), NUMBER("from", move.from),
       CONTENT("formula", trial_formula(n, move, n->trace->pairing->sum)));
}

// With many heaps only the first trial that succeeds is worked.
void tell_trials(Narrator *n, const Step *first) {
  if (has_many_heaps(n)) {
    const Step *step = first;
    while (!step->trial.legal)
      step++;
    tell_trial(n, step, "trial.first_only");
    return;
  }
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  bool met[2] = {false, false};
  EACH_IN_RUN (step, n, first) {
    static const char *const variants[2][2] = {{"grows", "grows_again"},
                                               {"shrinks", "shrinks_again"}};
    bool legal = step->trial.legal;
    begin_item(n, list, row_part(n, step->trial.move.heap));
    tell_trial(n, step, key_of(n, "trial", variants[legal][met[legal]]));
    met[legal] = true;
  }
}

void tell_search(Narrator *n, const Step *first) {
  if (is_brief(n))
    return;
  begin_slide(n, "odd");
  if (!tell_once(n, NULL, "trial.idea"))
    TELL(n, NULL, "trial.again");
  tell_trials(n, first);
  begin_slide(n, "leading");
  if (n->options.detail == DETAIL_FULL)
    tell_once(n, first - 1, "trial.why");
}

static void tell_equal_choices(Narrator *n, const Step *first) {
  EACH_IN_RUN (original, n, first) {
    HeapList equal = {0};
    EACH_IN_RUN (step, n, original)
      if (step->reduction.same_as == original->reduction.move.heap)
        PUSH(n->arena, equal, step->reduction.move.heap);
    if (equal.count > 1)
      TELL(n, NULL, "moves.equal", CONTENT("heaps", heap_names(n, equal)));
  }
}

static void tell_worked_move(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  Move move = step->reduction.move;
  if (!n->options.told->everything || n->options.detail == DETAIL_FULL || !fits_inline(n))
    tell_flip(n, step, move, trace->pairing->sum);
  else if (!wants_figures(n))
    return;
  begin_slide(n, focus_after(n, move));
  TELL(n, step, "moves.item_short", CONTENT("move", move_phrase(n, "move.ours", move)));
  if (step->reduction.splits_bundle && is_small(n))
    TELL(n, step, "moves.split", heap_slot(n, move.heap),
         column_slot(n, "bundle", trace->pairing->leading->value));
  Node *exhibit = show_pairing_after(n, trace->position, move, true);
  n->outcome = n->outcome ? n->outcome : exhibit;
}

static void tell_check(Narrator *n, const Step *first) {
  const Trace *trace = n->trace;
  const Step *copying = NULL;
  Move move = first->reduction.move;
  Nodes sums = {0};
  begin_slide(n, "sum");
  show_exhibit(n, n->outcome);
  subheading(n, "heading.check");
  if (has_many_heaps(n)) {
    Position change = {(Stones[]){trace->pairing->sum, move.from, move.to}, .count = 3};
    TELL(n, first, "proof.new_sum",
         CONTENT("formula", sum_formula(n, change, first->reduction.sum_after, false)));
  } else {
    EACH_IN_RUN (step, n, first) {
      Position after = after_move(n->arena, trace->position, step->reduction.move);
      PUSH(n->arena, sums,
           sum_formula(n, after, step->reduction.sum_after, trace->winning_moves.count == 1));
      copying = step->reduction.leaves_twins && !copying ? step : copying;
    }
    TELL(n, sums.count == 1 ? first : NULL, "proof.sums", NUMBER("n", sums.count),
         CONTENT("formulas", listed(n, sums, "list.and")),
         CONTENT("position", position_after(n, trace->position, move)));
  }
  begin_slide(n, "");
  tell_once(n, verdict_step(n), key_for_rule(n, "proof.why"));
  if (copying && !n->options.told->everything)
    TELL(n, copying, key_for_rule(n, "proof.copy"),
         CONTENT("position", position_after(n, trace->position, copying->reduction.move)));
  begin_slide(n, "");
  if (trace->position.rule == RULE_MISERE)
    tell_once(n, endgame_step(n), "endgame.later");
}

void tell_checked_moves(Narrator *n, const Step *first) {
  if (is_brief(n))
    return;
  EACH_IN_RUN (step, n, first)
    if (step == first || (n->options.detail == DETAIL_FULL && step - first < MOVES_WORKED))
      tell_worked_move(n, step);
  tell_check(n, first);
}

static void tell_several_moves(Narrator *n, const Step *first) {
  TELL(n, NULL, "moves.several", NUMBER("n", n->trace->winning_moves.count));
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_RUN (step, n, first) {
    Move move = step->reduction.move;
    Node *sentence = SAY(n, "moves.item", CONTENT("move", move_phrase(n, "move.ours", move)),
                         CONTENT("position", position_after(n, n->trace->position, move)));
    add_item(n->arena, list, sentence)->step = step->id;
  }
}

// The table of the other moves comes first, so that the answer is the last word.
static void tell_other_moves(Narrator *n, const Step *first) {
  begin_slide(n, "");
  TELL(n, NULL, "moves.others");
  add_move_table(n, first + 1);
}

void tell_answer(Narrator *n, const Step *verdict) {
  const Trace *trace = n->trace;
  const Step *first = first_step(trace, STEP_HEAP_REDUCTION);
  Move move = first->reduction.move;
  size_t count = trace->winning_moves.count;
  if (count > 1 && has_many_heaps(n))
    tell_other_moves(n, first);
  begin_slide(n, "");
  if (n->outcome)
    show_exhibit(n, n->outcome);
  else
    stage_position(n, trace->position, &move);
  subheading(n, "heading.answer");
  begin_result(n);
  TELL(n, verdict, "answer.first");
  if (count > 1 && !has_many_heaps(n)) {
    tell_equal_choices(n, first);
    tell_several_moves(n, first);
    return;
  }
  TELL(n, first, count > 1 ? "moves.first_of_many" : "moves.only",
       CONTENT("move", move_phrase(n, "move.ours", move)));
  TELL(n, first, "answer.position", CONTENT("position", position_after(n, trace->position, move)));
}
