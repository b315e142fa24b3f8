// The tellers of a chart's steps, for every game. Each gets the first of a run of steps of one
// kind.
#pragma once

#include "narrate/story.h"

// teller.c
void tell_workings(Narrator *n, const Step *first);
void tell_chart(Narrator *n, const Step *step);
// A state of the position, unless a chart has shown its value.
void tell_own_value(Narrator *n, const Step *step, const Working *working);

// pattern.c
void tell_formula(Narrator *n, const Step *step);
void tell_pattern(Narrator *n, const Step *step);
void tell_grid_remainders(Narrator *n, const Step *step);
void tell_tally(Narrator *n, const Step *step);
