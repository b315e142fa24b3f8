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

// charting.c: of one of the position's games, which is on heaps or is general. A chart has no cells
// if all that can arise does not fit into one search.
const Chart *chart_sizes(Arena *arena, Position position, const Game *game, Labelling labelling,
                         Stones last_worked, bool with_period);
const Chart *chart_states(Arena *arena, Position position, const Game *game, Labelling labelling);
// Its first labels, the chart itself, any formula, and its pattern; with `asks_period` even none.
void record_chart(Arena *arena, Trace *trace, const Chart *chart, bool asks_period);

// graph.c
void record_options(Arena *arena, Trace *trace);
void record_search(Arena *arena, Trace *trace);

// refute.c
const Refutation *refutation_of(Arena *arena, Position position, Move losing);
Slip slip_behind(Arena *arena, const Trace *trace, Move move); // in plain Nim
void record_slip(Arena *arena, Trace *trace, Slip slip);       // nothing for SLIP_NONE
void record_refutation(Arena *arena, Trace *trace, Move move);
