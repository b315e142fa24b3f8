// A claim about any game, and the judgement on it.
#pragma once

#include "narrate/story.h"

void tell_claim(Narrator *n, const Step *step);

// Of a claim about a number: "1 ⊕ 5 = 4", "g(11) = 6" or "mex{0, 1, 3} = 2".
Node *claimed_equation(Narrator *n, const Claim *claim, bool in_binary);
// Of the sentence that names the move, before it is refuted.
const char *losing_move_key(const Narrator *n);

void note_solved(Narrator *n);
bool is_just_solved(Narrator *n); // its position, and under the rule that still holds
// The judgement of a claim about a position, and then its solution. Where the lesson has just
// solved the position, that is only recalled.
void tell_check(Narrator *n, Story story);
