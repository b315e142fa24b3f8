// engine/ decides everything and says nothing: each line of reasoning below returns a trace.
//
// trace      a position, its facts, and the steps of one line of reasoning about it
// step       one inference, tagged with its kind; it holds facts and no words
// pairing    the heaps in binary, with the ones of each column matched two by two
// bundle     the stones that one binary digit stands for: 1, 2, 4, …
// leading    the highest column with an unpaired one
// twins      two heaps of the same size, which cancel
// census     how many heaps have one stone, and how many have more ("large")
// endgame    misère play with at most one large heap
// trial      the size that a heap would need for all ones to pair off
// reduction  a trial that is a legal move, and so a winning one
// opening    a move of the first player in a lost position; a reply answers it
// slip       the mistake of thought that would explain a wrong claim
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

// Parts of an explanation that other lines of reasoning share.
void record_sum(Arena *arena, Trace *trace);
void record_solution(Arena *arena, Trace *trace);
void record_explanation(Arena *arena, Trace *trace);
