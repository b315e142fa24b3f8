// A position of another game than Nim, and who wins it.
#pragma once

#include "engine/referee.h"
#include "games/boards.h"
#include "games/labels.h"

// Heaps of one game share its HeapGame, and so its labels.
typedef struct {
  Position position; // the heaps, or a board's numbers
  HeapGame **games;  // one for each heap; NULL on a board
  const Board *board;
} Setup;

Setup setup_of(Arena *arena, HeapGame *game, Position position);
// The game of all heaps, or NULL if they are of several.
HeapGame *sole_game(const Setup *sum);
size_t first_heap_of(const Setup *sum, const HeapGame *game);
Stones largest_heap_of(const Setup *sum, const HeapGame *game); // its size
bool takes_only(const Setup *setup);
// One heap of a take game needs no Grundy values, and so can be played under either rule.
bool is_one_heap(const Setup *setup);
Labelling labelling_of(const Setup *sum);

// The labels of the heaps.
Position labels_of(Arena *arena, const Setup *sum);
Player sum_winner(Arena *arena, const Setup *sum);
// The moves from one heap to an option with the wanted label.
HeapMoves moves_to_label(Arena *arena, const Setup *sum, size_t heap, Stones wanted);
HeapMoves sum_winning_moves(Arena *arena, const Setup *sum);
// A split heap becomes two; an emptied one keeps its place.
Setup after_heap_move(Arena *arena, const Setup *sum, HeapMove move);
bool is_legal(const Setup *sum, HeapMove move);

// For a sum that only takes.
const Referee *referee_of(Arena *arena, const Setup *sum);
