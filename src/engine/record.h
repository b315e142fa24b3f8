// Starts a trace, and adds to it.
#pragma once

#include "engine/trace.h"

// With the winner and the winning moves, and no step yet.
Trace *trace_new(Arena *arena, Position position);
// The same in normal play, to be solved by Grundy values even if a shorter way exists.
Trace *trace_by_values(Arena *arena, Position position);
// The same without them, for a position that need not be solvable.
Trace *blank_trace(Arena *arena, Position position);
void record_step(Arena *arena, Trace *trace, Step step);

// A theorem does without the Grundy value, which may take a long search. This does that search, for
// whoever needs the value all the same. Returns the trace.
const Trace *with_value(const Trace *trace);
