// The parts of an explanation that several lines of reasoning share.
#pragma once

#include "engine/engine.h"

// explain.c
void record_sum(Arena *arena, Trace *trace);
void record_nim_solution(Arena *arena, Trace *trace);
// What a walkthrough adds: the reply to each opening, or a tempting move.
void record_nim_examples(Arena *arena, Trace *trace);

// solution.c: by the position's method, up to the verdict.
void record_solution(Arena *arena, Trace *trace, bool with_examples);

void record_values(Arena *arena, Trace *trace); // of each state, and their nim-sum

// chart.c: the end positions of one of the position's games, its first labels, and their chart.
void record_chart(Arena *arena, Trace *trace, const Game *game);

// classics.c: what the game of a lone board has to say for itself, if anything.
void record_inferences(Arena *arena, Trace *trace);

// graph.c
void record_options(Arena *arena, Trace *trace);
void record_search(Arena *arena, Trace *trace);

// refute.c
const Refutation *refutation_of(Arena *arena, Position position, Move losing);
Slip slip_behind(Arena *arena, const Trace *trace, Move move); // in plain Nim
void record_slip(Arena *arena, Trace *trace, Slip slip);       // nothing for SLIP_NONE
void record_refutation(Arena *arena, Trace *trace, Move move);
