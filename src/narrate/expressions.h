// A user's formulas, of a rule or of a claim, set from their words.
#pragma once

#include "games/own/rulebook.h"
#include "narrate/narrator.h"

// Takes words up to one of `stops`, and that word too.
Node *take_formula(Narrator *n, Strings *words, const char *stops);
// Its formulas, with words of the reader's language between them.
Node *condition_node(Narrator *n, Strings words);
Node *with_condition(Narrator *n, Node *move, Strings words); // of which there may be none
// The sentence of that key, with all moves, and then who chooses the letters.
void tell_clauses(Narrator *n, const Rulebook *rulebook, const char *key,
                  Node *(*clause_node)(Narrator *n, const Clause *clause));
void explain_signs(Narrator *n, const Clause *clause); // those that a reader may not know
