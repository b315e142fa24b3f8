// The walk over a trace. A story says how one kind of document tells each kind of step.
#pragma once

#include "narrate/narrator.h"

// Gets the first of a run of steps of one kind, and tells the whole run.
typedef void (*Teller)(Narrator *n, const Step *first);
#define EACH_IN_RUN(step, n, first)                                                                \
  for (const Step *step = first; step; step = next_in_run((n)->trace, step))

// A story passes over the steps that it has no teller for.
typedef struct {
  Teller of[NUMBER_OF_STEP_KINDS];
} Story;

void tell_story(Narrator *n, const Story *story);
