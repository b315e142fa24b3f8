// The documents about plain Nim. Each gets a new narrator of its trace.
#pragma once

#include "narrate/narrator.h"

Document *tell_nim_explanation(Narrator *n);
Document *tell_nim_check(Narrator *n);
Document *tell_nim_playout(Narrator *n);
Document *tell_nim_theory(Narrator *n);
Document *tell_nim_tree(Narrator *n);
Document *tell_nim_puzzle(Narrator *n);
void tell_nim_example(Narrator *n);             // of a theory
Node *puzzle_table(Narrator *n, Stones lowest); // with the digits of x from that column up
Node *tree_table(Narrator *n);
Document *open_nim_play(Narrator *n, Player student);
