#include "narrate/winning.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"
#include "narrate/setting.h"
#include "narrate/tables.h"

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
  if (n->options.detail == DETAIL_BRIEF)
    return;
  end_paragraph(n);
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

static void tell_many_moves(Narrator *n, const Step *first) {
  Node *slide = end_paragraph(n);
  begin_result(n);
  TELL(n, first, "moves.first_of_many",
       CONTENT("move", move_phrase(n, "move.ours", first->reduction.move)));
  continue_in(n, slide);
  TELL(n, NULL, "moves.others");
  add_move_table(n, next_in_run(n->trace, first));
}

void tell_moves(Narrator *n, const Step *first) {
  const Trace *trace = n->trace;
  size_t count = trace->winning_moves.count;
  begin_slide(n, count == 1 ? row_part(n, first->reduction.move.heap) : "leading");
  if (count > 1 && has_many_heaps(n)) {
    tell_many_moves(n, first);
    return;
  }
  begin_result(n);
  if (count == 1) {
    TELL(n, first, "moves.only",
         CONTENT("move", move_phrase(n, "move.ours", first->reduction.move)));
    return;
  }
  TELL(n, NULL, "moves.several", NUMBER("n", count));
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_RUN (step, n, first) {
    Move move = step->reduction.move;
    Node *sentence = SAY(n, "moves.item", CONTENT("move", move_phrase(n, "move.ours", move)),
                         CONTENT("position", position_after(n, trace->position, move)));
    add_item(n->arena, list, sentence)->step = step->id;
  }
  tell_equal_choices(n, first);
}

static void tell_move_figures(Narrator *n, const Step *first) {
  EACH_IN_RUN (step, n, first) {
    const Reduction *reduction = &step->reduction;
    if (!reduction->after)
      break;
    begin_slide(n, row_part(n, reduction->move.heap));
    if (reduction->splits_bundle && !has_many_heaps(n))
      TELL(n, step, "moves.split", heap_slot(n, reduction->move.heap),
           column_slot(n, "bundle", n->trace->pairing->leading->value));
    add_pairing_figure(n, reduction->after, &reduction->move);
    if (n->options.detail != DETAIL_FULL)
      break;
  }
}

static void tell_check(Narrator *n, const Step *first) {
  const Trace *trace = n->trace;
  const Step *copying = NULL;
  Move move = first->reduction.move;
  Nodes sums = {0};
  begin_slide(n, "sum");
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
  tell_once(n, verdict_step(n), key_for_rule(n, "proof.why"));
  if (copying && !n->options.told->everything)
    TELL(n, copying, key_for_rule(n, "proof.copy"),
         CONTENT("position", position_after(n, trace->position, copying->reduction.move)));
  end_paragraph(n);
  if (trace->position.rule == RULE_MISERE)
    tell_once(n, endgame_step(n), "endgame.later");
}

void tell_checked_moves(Narrator *n, const Step *first) {
  tell_moves(n, first);
  if (n->options.detail == DETAIL_BRIEF)
    return;
  tell_move_figures(n, first);
  tell_check(n, first);
}
