// The sentences that open a document, and the verdict, which every story gives somewhere.
#pragma once

#include "narrate/story.h"

void tell_setting(Narrator *n);
// A page states how to move once, and who wins at the end only when that changes.
void tell_move_rule(Narrator *n);
void tell_ending(Narrator *n, Rule rule);
void tell_rule(Narrator *n); // both
// Whether to say now who wins at the end, in the sentence `key`. `topic` covers normal play.
bool is_new_ending(Narrator *n, const char *key, Rule rule, Known topic);
// The rules and the method in general, ahead of many examples.
void tell_method(Narrator *n, bool normal, bool misere);
// The sentence `stem` for the winner.
// The same for another game: what its solution takes as known, unless the page has said it.
void tell_general_method(Narrator *n, Position position);
void tell_winner(Narrator *n, const char *stem);

// For sentences that anticipate or recall these steps. NULL where the trace has none.
const Step *verdict_step(const Narrator *n);
const Step *endgame_step(const Narrator *n);
