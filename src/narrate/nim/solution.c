#include "narrate/nim/solution.h"

#include "narrate/figures.h"
#include "narrate/nim/refutation.h"
#include "narrate/nim/replies.h"
#include "narrate/nim/winning.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/sum.h"

// A check has shown other positions by now.
static void begin_at_start(Narrator *n) {
  begin_slide(n, "");
  show_exhibit(n, n->start);
}

static void tell_game_over(Narrator *n, const Step *verdict) {
  begin_slide(n, "");
  begin_section(n, ROLE_RESULT);
  TELL(n, verdict, key_for_rule(n, "verdict.over"));
}

static const Story game_over = {.of[STEP_VERDICT] = tell_game_over};

static void tell_one_heap(Narrator *n, const Step *sum) {
  begin_at_start(n);
  TELL(n, endgame_step(n),
       n->trace->winner == PLAYER_SECOND ? "one_heap.lost" : key_for_rule(n, "one_heap"));
  tell_winner(n, "verdict.therefore");
}

static void draw_first_move(Narrator *n, const Step *first) {
  n->outcome = draw_position(n, n->trace->position, &first->reduction.move);
}

static void tell_outcome(Narrator *n, const Step *verdict) {
  if (n->trace->winner == PLAYER_FIRST)
    tell_answer(n, verdict);
  else
    tell_no_move(n, verdict);
}

static const Story one_heap = {.of[STEP_NIM_SUM] = tell_one_heap,
                               .of[STEP_HEAP_REDUCTION] = draw_first_move,
                               .of[STEP_VERDICT] = tell_outcome};

static void tell_endgame(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  bool large = trace->census.large;
  begin_at_start(n);
  subheading(n, "heading.endgame");
  if (tell_once(n, step, "endgame.forced"))
    begin_slide(n, "");
  TELL(n, step, large ? "endgame.one_large" : "endgame.only_ones", NUMBER("n", trace->census.ones),
       heap_slot(n, trace->census.largest));
  tell_winner(n, large ? "verdict.one_large" : "verdict.parity");
  if (!is_brief(n))
    ASIDE(n, first_step(trace, STEP_NIM_SUM),
          large ? "endgame.sum_misleads" : "endgame.sum_reversed",
          NUMBER("n", trace->pairing->sum));
}

static const Story endgame = {
    .of[STEP_MISERE_ENDGAME] = tell_endgame,
    .of[STEP_HEAP_REDUCTION] = draw_first_move,
    .of[STEP_REFUTATION] = tell_pitfall,
    .of[STEP_REPLY] = tell_replies,
    .of[STEP_VERDICT] = tell_outcome,
};

static void tell_when_copying_stops(Narrator *n, const Step *step) {
  begin_slide(n, "");
  TELL(n, step, "copying.misere");
  TELL(n, step, "copying.endgame");
  note_told(n->options.told, "copying.endgame");
}

// Where equal heaps all but settle the game, copying comes before any binary.
static void tell_copying(Narrator *n, const Step *step) {
  HeapList paired = step->twins.paired, rest = step->twins.rest;
  bool misere = n->trace->position.rule == RULE_MISERE;
  subheading(n, "heading.copying");
  if (paired.count == 2)
    TELL(n, step, "copying.one_pair", CONTENT("heaps", heap_names(n, paired)));
  else
    TELL(n, step, rest.count ? "copying.pairs_but_one" : "copying.pairs");
  tell_once(n, step, "copying.idea");
  if (rest.count)
    TELL(n, step, misere ? "copying.rest_misere" : "copying.rest", heap_slot(n, rest.items[0]));
  else
    TELL(n, step, misere ? "copying.all_misere" : "copying.all");
  if (misere)
    tell_when_copying_stops(n, step);
  if (!is_brief(n) && !n->is_routine)
    ASIDE(n, step, rest.count ? "copying.other_moves" : "copying.confirm");
}

static void tell_two_heaps(Narrator *n, const Step *reduction) {
  bool misere = n->trace->position.rule == RULE_MISERE;
  subheading(n, "heading.two_heaps");
  TELL(n, reduction, "two_heaps.equalise",
       CONTENT("move", move_phrase(n, "move.ours", reduction->reduction.move)));
  TELL(n, reduction, key_for_rule(n, "two_heaps"));
  draw_position(n, n->trace->position, &reduction->reduction.move);
  if (misere)
    tell_when_copying_stops(n, endgame_step(n));
  if (!is_brief(n) && !n->is_routine)
    ASIDE(n, NULL, "two_heaps.general");
}

static void open_pairing(Narrator *n, const Step *expansion) {
  const Step *twins = first_step(n->trace, STEP_EQUAL_HEAPS);
  Census census = n->trace->census;
  if (has_many_heaps(n)) {
    begin_at_start(n);
    begin_section(n, ROLE_RESULT);
    TELL(n, verdict_step(n), "verdict.ahead", NUMBER("n", n->trace->winning_moves.count));
  }
  if (twins && twins->twins.rest.count <= 1) {
    begin_at_start(n);
    tell_copying(n, twins);
  } else if (census.ones + census.large == 2) {
    begin_slide(n, "");
    tell_two_heaps(n, first_step(n->trace, STEP_HEAP_REDUCTION));
  }
  tell_binary(n, expansion);
}

static void tell_verdict(Narrator *n) {
  const Step *step = first_step(n->trace, STEP_EQUAL_HEAPS);
  if (n->trace->position.rule == RULE_MISERE)
    TELL(n, endgame_step(n), "endgame.not_yet");
  tell_winner(n, key_for_rule(n, "verdict"));
  if (!n->is_routine)
    tell_once(n, verdict_step(n), key_of(n, "verdict.name", player_name(n->trace->winner)));
  if (step && step->twins.rest.count > 1 && !is_brief(n))
    ASIDE(n, step, "copying.cancel", NUMBER("n", step->twins.paired.count / 2),
          CONTENT("heaps", heap_names(n, step->twins.paired)));
}

static void tell_sum_and_verdict(Narrator *n, const Step *step) {
  tell_nim_sum(n, step, tell_verdict);
}

static void tell_which_heap(Narrator *n, const Step *leading) {
  begin_slide(n, "leading");
  subheading(n, "heading.heap");
  if (is_tried_in_one_line(n))
    return;
  stage_exhibit(n, sum_table(n, WITH_LEADING));
  tell_leading(n, leading);
}

static const Story pairing = {
    .of[STEP_BINARY_EXPANSION] = open_pairing,
    .of[STEP_COLUMN_PAIRING] = tell_pairing,
    .of[STEP_NIM_SUM] = tell_sum_and_verdict,
    .of[STEP_HIGHEST_UNPAIRED_BIT] = tell_which_heap,
    .of[STEP_HEAP_TRIAL] = tell_search,
    .of[STEP_HEAP_REDUCTION] = tell_checked_moves,
    .of[STEP_REFUTATION] = tell_pitfall,
    .of[STEP_BROKEN_PAIRING] = tell_broken_pairing,
    .of[STEP_REPLY] = tell_replies,
    .of[STEP_VERDICT] = tell_outcome,
};

Story solution_story(const Trace *trace) {
  if (trace->census.stones == 0)
    return game_over;
  if (trace->census.ones + trace->census.large == 1)
    return one_heap;
  return in_misere_endgame(trace->position) ? endgame : pairing;
}
