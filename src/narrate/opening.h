// The sentences that open a document, and the verdict, which every story gives somewhere.
#pragma once

#include "narrate/story.h"

void tell_setting(Narrator *n);
// A page states how to move once, and who wins at the end only when that changes.
void tell_move_rule(Narrator *n);
void tell_ending(Narrator *n, Rule rule);
void tell_rule(Narrator *n); // both
// The rules and the method in general, ahead of many examples.
void tell_method(Narrator *n, bool normal, bool misere);
// The sentence `stem` for the winner.
void tell_winner(Narrator *n, const char *stem);

// The parts of a theory, each on a slide of its own.
void tell_proof(Narrator *n, const Step *first);

// For sentences that anticipate or recall these steps. NULL where the trace has none.
const Step *verdict_step(const Narrator *n);
const Step *endgame_step(const Narrator *n);
