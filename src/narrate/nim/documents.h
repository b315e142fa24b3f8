// The documents about plain Nim. Each gets a new narrator of its trace.
#pragma once

#include "narrate/narrator.h"

Document *tell_nim_explanation(Narrator *n);
Document *tell_nim_check(Narrator *n);
Document *tell_nim_playout(Narrator *n);
Document *tell_nim_theory(Narrator *n);
Document *tell_nim_tree(Narrator *n);
Document *tell_nim_puzzle(Narrator *n);
Document *open_nim_play(Narrator *n, Player student);
