// From heaps to their nim-sum: the binary table, the pairing and the result.
#pragma once

#include "narrate/story.h"

void tell_binary(Narrator *n, const Step *step);
void tell_pairing(Narrator *n, const Step *step);
void tell_nim_sum(Narrator *n, const Step *step);
extern const Story bare_sum; // of those three alone

// Makes the pairing that a move leaves the slide's exhibit, and returns it.
Node *show_pairing_after(Narrator *n, Position before, Move move, bool on_paper);
// A slide that works the heap ⊕ the nim-sum digit by digit, and reads the result as a number.
void tell_flip(Narrator *n, const Step *step, Move move, Stones sum);
