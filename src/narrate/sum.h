// From heaps to their nim-sum: the binary table, the pairing and the result.
#pragma once

#include "narrate/binary_table.h"
#include "narrate/story.h"

void tell_binary(Narrator *n, const Step *step);
void tell_pairing(Narrator *n, const Step *step);
// A slide that gives the nim-sum. `conclude`, which may be NULL, says what follows from it.
void tell_nim_sum(Narrator *n, const Step *step, void (*conclude)(Narrator *n));
extern const Story bare_sum; // of those three alone
// The table of the trace's nim-sum, whatever its size.
Node *sum_table(Narrator *n, Progress progress);

// Makes the pairing that a move leaves the slide's exhibit, and returns it.
Node *show_pairing_after(Narrator *n, Position before, Move move, bool on_paper);
// A slide that works the heap ⊕ the nim-sum digit by digit, and reads the result as a number.
void tell_flip(Narrator *n, const Step *step, Move move, Stones sum);
