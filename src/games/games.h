// games/ is the engine of the other impartial games, each of which it reduces to Nim:
//
//   heaps of some game ── mex ──► Grundy values ─┐
//                                                ├─► a trace of Nim ──► moves of the real game
//   a board ─────────── as heaps ──► Nim heaps ──┘
//
// heap game   a rule for moving in one heap (heap_game.h); a "take" game never splits a heap
// option      what one move leaves of a heap
// label       what a heap's size is worth: its Grundy value, or just P or N (labels.h)
// sum         heaps of one or more heap games, of which a move changes one
// board       a game that hides Nim heaps (boards.h); not the board of a slide
// setup       a sum or a board, as the user typed it (setup.h)
#pragma once

#include "games/trace.h"

// One heap of a take game is solved by P and N, any other sum by Grundy values.
const GameTrace *trace_setup(Arena *arena, const Setup *setup);
const GameTrace *trace_game_claim(Arena *arena, const GameClaim *claim);
const GameTrace *trace_game_theory(Arena *arena, GameTopic topic, const Setup *example);
const GameTrace *trace_values(Arena *arena, HeapGame *game, Stones max);
// The given moves, which must be legal, then best play. NULL if that takes too many moves.
const GameTrace *trace_playout(Arena *arena, const Setup *setup, Moves given);
// NULL if the graph is over its limits.
const GameTrace *trace_graph(Arena *arena, const Setup *setup);
const GameTrace *trace_find(Arena *arena, Puzzle puzzle);

// The part of trace_setup that other lines of reasoning share.
void record_game_solution(Arena *arena, GameTrace *trace);
