// The lines of reasoning. Each decides everything and says nothing: it returns a trace.
#pragma once

#include "engine/trace.h"

// Who wins a position, with which moves, and why.
const Trace *trace_explanation(Arena *arena, Position position);

// A statement, its proof, and its illustration on a position.
const Trace *trace_theory(Arena *arena, Topic topic, Position position);
Position default_illustration(Topic topic, Rule rule);

// The given moves, which must be legal, then best play to the end.
const Trace *trace_game(Arena *arena, Position position, Moves given);

// Every position reached by adding up to `added` stones. NULL if there are too many.
const Trace *trace_tree(Arena *arena, Position position, size_t added);

const Trace *trace_claim(Arena *arena, const Claim *claim);

// Parts that several lines of reasoning share.
void record_sum(Arena *arena, Trace *trace);
void record_solution(Arena *arena, Trace *trace);
void record_explanation(Arena *arena, Trace *trace);
void record_refutation(Arena *arena, Trace *trace, Move move);
Change compare_heaps(Arena *arena, Position before, Position after);
