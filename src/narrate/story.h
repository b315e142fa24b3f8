// The walk over a trace. A story says how one kind of document tells each kind of step.
#pragma once

#include "narrate/narrator.h"

// Gets the first of a run of steps of one kind, and tells the whole run.
typedef void (*Teller)(Narrator *n, const Step *first);

#define EACH_IN_RUN(step, n, first)                                                                \
  for (const Step *step = first; step; step = next_in_run((n)->trace, step))

// A story passes over the steps that it has no teller for.
typedef struct {
  Teller binary_expansion, column_pairing, nim_sum;
  Teller equal_heaps, misere_endgame, highest_unpaired_bit, heap_trial, heap_reduction,
      broken_pairing, reply, verdict;
  Teller argument, game_move, tree_level, tree_finding;
  Teller claim, illegal_move, refutation, likely_slip;
} Story;

void tell_story(Narrator *n, const Story *story);
