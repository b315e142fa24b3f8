// engine/ decides everything and says nothing: each line of reasoning below returns a trace. Nim's
// own argument is in explain.c; solution.c brings the other games down to it.
//
// trace      a position, its facts, and the steps of one line of reasoning about it
// step       one inference, tagged with its kind; it holds facts and no words
// pairing    the heaps in binary, with the ones of each column matched two by two
// bundle     the stones that one binary digit stands for: 1, 2, 4, …
// leading    the highest column with an unpaired one
// twins      two heaps of the same size, which cancel
// census     how many heaps have one stone, and how many have more ("large")
// endgame    misère Nim with at most one large heap
// trial      the size that a heap would need for all ones to pair off
// reduction  a trial that is a legal move, and so a winning one
// opening    a move of the first player in a lost position; a reply answers it
// chart      the labels of one game's positions: a strip, a grid, its graph or a list
// slip       the mistake of thought that would explain a wrong claim
#pragma once

#include "engine/record.h"
#include "games/solve.h"

// Who wins a position, with which moves, and why.
const Trace *trace_explanation(Arena *arena, Position position);
const Trace *trace_claim(Arena *arena, Claim claim);
const Trace *trace_move(Arena *arena, Position position, Move move); // the claim that it wins
// Of an audit that is done; see audit.h.
const Trace *trace_law(Arena *arena, const Audit *audit);
const Trace *trace_product(Arena *arena, Product question); // whose known factor is not 0
// The given moves, which must be legal, then best play to the end. NULL if that takes too long.
const Trace *trace_playout(Arena *arena, Position position, Moves given);
// A statement, its proof, and its illustration on a position.
const Trace *trace_theory(Arena *arena, Topic topic, Position position);
// The Grundy values, or in misère play P and N, of the numbers or pairs of numbers up to `max`, of
// the vertices, or of a single head at each place. NULL past a search's limit.
const Trace *trace_values(Arena *arena, const Game *game, Rule rule, Stones max);
State last_board(Arena *arena, const Game *game, Stones max); // of those
// Every position that can arise, labelled from the end. NULL if there are too many.
const Trace *trace_graph(Arena *arena, Position position);

// These two are about plain Nim. The tree has every position that adding up to `added` stones
// reaches, and is NULL if there are too many.
const Trace *trace_tree(Arena *arena, Position position, size_t added);
const Trace *trace_find(Arena *arena, Puzzle puzzle);

Stones mex_of(Arena *arena, Position numbers);

// The losing moves that a slip of thought leads to.
Moves tempting_moves(Arena *arena, Position position);
