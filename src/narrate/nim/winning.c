#include "narrate/nim/winning.h"

#include "narrate/drawing/canvas.h"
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
       CONTENT("formula", trial_formula(n, move, n->trace->pairing->sum)),
       CONTENT("decimal", decimal_trial(n, move)));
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

bool is_tried_in_one_line(const Narrator *n) {
  return n->is_routine && is_small(n) && !is_brief(n);
}

static void tell_trials_in_one_line(Narrator *n, const Step *first) {
  Nodes formulas = {0};
  Buffer rows = {.arena = n->arena};
  EACH_IN_RUN (step, n, first) {
    Node told = {NODE_SPAN, .step = step->id};
    PUSH(n->arena, formulas, wrap(n->arena, told, decimal_trial(n, step->trial.move)));
    if (step->trial.legal)
      put_format(&rows, "%s ", row_part(n, step->trial.move.heap));
  }
  HeapList heaps = n->trace->pairing->leading->ones;
  begin_slide(n, rows.data);
  TELL(n, NULL, "trial.each", CONTENT("formulas", listed(n, formulas, "list.and")));
  TELL(n, first - 1, "trial.smaller", NUMBER("n", heaps.count),
       CONTENT("heaps", heap_names(n, heaps)));
}

void tell_search(Narrator *n, const Step *first) {
  if (is_tried_in_one_line(n))
    tell_trials_in_one_line(n, first);
  if (is_brief(n) || is_tried_in_one_line(n))
    return;
  begin_slide(n, "odd");
  if (!tell_once(n, NULL, "trial.idea"))
    TELL(n, NULL, "trial.again");
  tell_trials(n, first);
  begin_slide(n, "leading");
  if (is_detailed(n))
    tell_once(n, first - 1, "trial.why");
}

static void tell_equal_choices(Narrator *n, const Step *first) {
  EACH_IN_RUN (original, n, first) {
    HeapList equal = {0};
    EACH_IN_RUN (step, n, original)
      if (step->reduction.same_as == original->reduction.move.heap)
        PUSH(n->arena, equal, step->reduction.move.heap);
    if (equal.count > 1)
      ASIDE(n, NULL, "moves.equal", CONTENT("heaps", heap_names(n, equal)));
  }
}

static void tell_worked_move(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  Move move = step->reduction.move;
  tell_flip(n, step, move, trace->pairing->sum);
  begin_slide(n, focus_after(n, move));
  TELL(n, step, "moves.item_short", CONTENT("move", move_phrase(n, "move.ours", move)));
  if (step->reduction.splits_bundle && is_small(n))
    ASIDE(n, step, "moves.split", heap_slot(n, move.heap),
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
      PUSH(n->arena, sums, sum_formula(n, after, step->reduction.sum_after, false));
      copying = step->reduction.leaves_twins && !copying ? step : copying;
    }
    TELL(n, first, "proof.sums", NUMBER("n", 1), CONTENT("formulas", sums.items[0]),
         CONTENT("position", position_after(n, trace->position, move)));
    if (sums.count > 1)
      ASIDE(n, NULL, "proof.other_sums", NUMBER("n", sums.count - 1),
            CONTENT("formulas", listed(n, (Nodes){sums.items + 1, sums.count - 1}, "list.and")));
  }
  end_paragraph(n);
  tell_once(n, verdict_step(n), key_for_rule(n, "proof.why"));
  if (copying)
    ASIDE(n, copying, key_for_rule(n, "proof.copy"),
          CONTENT("position", position_after(n, trace->position, copying->reduction.move)));
  begin_slide(n, "");
  if (trace->position.rule == RULE_MISERE)
    tell_once(n, endgame_step(n), "endgame.later");
}

void tell_checked_moves(Narrator *n, const Step *first) {
  if (n->is_routine && !is_brief(n) && !fits_inline(n))
    tell_flip(n, first, first->reduction.move, n->trace->pairing->sum);
  if (is_brief(n) || n->is_routine)
    return;
  EACH_IN_RUN (step, n, first)
    if (step == first || (is_detailed(n) && step - first < MOVES_WORKED))
      tell_worked_move(n, step);
  tell_check(n, first);
}

static void tell_several_moves(Narrator *n, const Step *first) {
  TELL(n, NULL, "moves.several", NUMBER("n", n->trace->winning_moves.count));
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_RUN (step, n, first) {
    Move move = step->reduction.move;
    begin_item(n, list, NULL);
    TELL(n, step, "moves.item", CONTENT("move", move_phrase(n, "move.ours", move)),
         CONTENT("position", position_after(n, n->trace->position, move)));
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
  if (n->outcome && count == 1)
    show_exhibit(n, n->outcome);
  else if (count > 1 && !has_many_heaps(n))
    show_exhibit(n, n->start);
  else
    stage_position(n, trace->position, &move);
  subheading(n, "heading.answer");
  begin_section(n, ROLE_RESULT);
  TELL(n, verdict, "answer.first");
  if (count > 1 && !has_many_heaps(n)) {
    tell_equal_choices(n, first);
    tell_several_moves(n, first);
    return;
  }
  TELL(n, first, count > 1 ? "moves.first_of_many" : "moves.only",
       CONTENT("move", move_phrase(n, "move.ours", move)));
  ASIDE(n, first, "answer.position", CONTENT("position", position_after(n, trace->position, move)));
}
