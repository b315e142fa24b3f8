// The rest of a walkthrough that the first player wins: which heap, which move, and the check.
#pragma once

#include "narrate/story.h"

void tell_leading(Narrator *n, const Step *step);
// Each heap ⊕ the nim-sum.
void tell_trials(Narrator *n, const Step *first);
// The trials, with what they are for.
void tell_search(Narrator *n, const Step *first);
void tell_moves(Narrator *n, const Step *first);
// The moves, with their figures and their check.
void tell_checked_moves(Narrator *n, const Step *first);
