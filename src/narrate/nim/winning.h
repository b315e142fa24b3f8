// The rest of a walkthrough that the first player wins: which heap, which move, and the check.
#pragma once

#include "narrate/story.h"

void tell_leading(Narrator *n, const Step *step);
bool is_tried_in_one_line(const Narrator *n);
// Each heap ⊕ the nim-sum.
void tell_trials(Narrator *n, const Step *first);
// The trials, with what they are for.
void tell_search(Narrator *n, const Step *first);
// The moves worked out and drawn, and their check.
void tell_checked_moves(Narrator *n, const Step *first);
// The last word: who wins, with which moves, and what they leave.
void tell_answer(Narrator *n, const Step *verdict);
