#include "narrate/solution.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"
#include "narrate/refutation.h"
#include "narrate/replies.h"
#include "narrate/setting.h"
#include "narrate/sum.h"
#include "narrate/winning.h"

static void tell_game_over(Narrator *n, const Step *verdict) {
  begin_slide(n, "");
  begin_result(n);
  TELL(n, verdict, key_for_rule(n, "verdict.over"));
}

static const Story game_over = {.verdict = tell_game_over};

static void tell_one_heap(Narrator *n, const Step *sum) {
  (void)sum; // there is nothing to add up
  begin_slide(n, "");
  TELL(n, endgame_step(n),
       n->trace->winner == PLAYER_SECOND ? "one_heap.lost" : key_for_rule(n, "one_heap"));
  tell_winner(n, "verdict.therefore");
}

// Among single stones it does not matter which is taken, so none is crossed out.
static void tell_drawn_moves(Narrator *n, const Step *first) {
  Census census = n->trace->census;
  tell_moves(n, first);
  begin_slide(n, "");
  if (n->options.detail != DETAIL_BRIEF)
    add_heaps_figure(n, n->trace->position,
                     census.large || census.ones == 1 ? &first->reduction.move : NULL);
}

static const Story one_heap = {.nim_sum = tell_one_heap, .heap_reduction = tell_drawn_moves};

static void tell_endgame(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  bool large = trace->census.large;
  begin_slide(n, "");
  subheading(n, "heading.endgame");
  tell_once(n, step, "endgame.forced");
  end_paragraph(n);
  TELL(n, step, large ? "endgame.one_large" : "endgame.only_ones", NUMBER("n", trace->census.ones),
       heap_slot(n, trace->census.largest));
  tell_winner(n, large ? "verdict.one_large" : "verdict.parity");
  if (n->options.detail != DETAIL_BRIEF)
    TELL(n, first_step(trace, STEP_NIM_SUM),
         large ? "endgame.sum_misleads" : "endgame.sum_reversed", NUMBER("n", trace->pairing->sum));
}

static void close_endgame(Narrator *n, const Step *verdict) {
  if (verdict->winner == PLAYER_SECOND && n->options.detail != DETAIL_BRIEF)
    tell_no_move(n, verdict);
}

static const Story endgame = {
    .misere_endgame = tell_endgame,
    .heap_reduction = tell_drawn_moves,
    .refutation = tell_pitfall,
    .reply = tell_replies,
    .verdict = close_endgame,
};

// Where equal heaps all but settle the game, copying comes before any binary.
static void tell_copying(Narrator *n, const Step *step) {
  HeapList paired = step->twins.paired, rest = step->twins.rest;
  begin_slide(n, "");
  subheading(n, "heading.copying");
  if (paired.count == 2)
    TELL(n, step, "copying.one_pair", CONTENT("heaps", heap_names(n, paired)));
  else
    TELL(n, step, rest.count ? "copying.pairs_but_one" : "copying.pairs");
  tell_once(n, step, "copying.idea");
  if (rest.count)
    TELL(n, step, "copying.rest", heap_slot(n, rest.items[0]));
  else
    TELL(n, step, "copying.all");
  if (n->trace->position.rule == RULE_MISERE)
    TELL(n, step, "copying.misere");
  if (n->options.detail != DETAIL_BRIEF && !n->options.told->everything)
    TELL(n, step, rest.count ? "copying.other_moves" : "copying.confirm");
}

static void open_pairing(Narrator *n, const Step *expansion) {
  const Step *twins = first_step(n->trace, STEP_EQUAL_HEAPS);
  if (has_many_heaps(n)) {
    begin_slide(n, "");
    begin_result(n);
    TELL(n, verdict_step(n), "verdict.ahead", NUMBER("n", n->trace->winning_moves.count));
  }
  if (twins && twins->twins.rest.count <= 1)
    tell_copying(n, twins);
  tell_binary(n, expansion);
}

static void tell_cancelling(Narrator *n, const Step *step) {
  if (step->twins.rest.count > 1 && n->options.detail != DETAIL_BRIEF)
    TELL(n, step, "copying.cancel", NUMBER("n", step->twins.paired.count / 2),
         CONTENT("heaps", heap_names(n, step->twins.paired)));
}

static void tell_no_endgame_yet(Narrator *n, const Step *step) {
  TELL(n, step, "endgame.not_yet");
}

static void tell_first_wins(Narrator *n, const Step *leading) {
  tell_winner(n, key_for_rule(n, "verdict"));
  begin_slide(n, "leading");
  subheading(n, "heading.heap");
  tell_leading(n, leading);
}

static void tell_second_wins(Narrator *n, const Step *broken) {
  tell_winner(n, key_for_rule(n, "verdict"));
  tell_broken_pairing(n, broken);
}

static void close_pairing(Narrator *n, const Step *verdict) {
  if (verdict->winner == PLAYER_FIRST)
    return;
  tell_no_move(n, verdict);
  tell_once(n, verdict, key_for_rule(n, "replies.why"));
}

static const Story pairing = {
    .binary_expansion = open_pairing,
    .column_pairing = tell_pairing,
    .nim_sum = tell_nim_sum,
    .equal_heaps = tell_cancelling,
    .misere_endgame = tell_no_endgame_yet,
    .highest_unpaired_bit = tell_first_wins,
    .heap_trial = tell_search,
    .heap_reduction = tell_checked_moves,
    .refutation = tell_pitfall,
    .broken_pairing = tell_second_wins,
    .reply = tell_replies,
    .verdict = close_pairing,
};

Story solution_story(const Trace *trace) {
  if (trace->census.stones == 0)
    return game_over;
  if (trace->census.ones + trace->census.large == 1)
    return one_heap;
  return in_misere_endgame(trace->position) ? endgame : pairing;
}
