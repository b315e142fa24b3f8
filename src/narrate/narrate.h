// One function for each kind of document.
#pragma once

#include "narrate/narrator.h"
#include "notation/list.h"

Document *narrate_explanation(Narrator *n, const Trace *trace);
Document *narrate_theory(Narrator *n, const Trace *trace);
Document *narrate_game(Narrator *n, const Trace *trace);
Document *narrate_tree(Narrator *n, const Trace *trace);
Document *narrate_check(Narrator *n, const Trace *trace);
Document *narrate_play(Narrator *n, const Trace *trace, Player opponent);
// `traces` has one for each entry.
Document *narrate_collection(Narrator *n, const PositionList *list, const Trace *const *traces);

// Parts that several documents share.
void tell_setting(Narrator *n);
void tell_rule(Narrator *n);
// The rules and the method in general, ahead of many examples.
void tell_method(Narrator *n, bool normal, bool misere);
void tell_sum(Narrator *n);
// Everything from the binary table to the last check.
void tell_solution(Narrator *n);
void tell_trials(Narrator *n);
void tell_moves(Narrator *n);
void tell_winning_play(Narrator *n);
void tell_second_players_play(Narrator *n);
void tell_pitfall(Narrator *n);
