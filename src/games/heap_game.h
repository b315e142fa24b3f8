// The games that are played on heaps. A new one is a row of the table in heap_game.c, a function
// that lists its moves, and its sentences under "games." in the wording.
#pragma once

#include "engine/position.h"

// How the stones that a move does not take are left.
typedef enum { IN_ONE_HEAP, IN_TWO_HEAPS, IN_UNEQUAL_HEAPS } Parting;

// Of the two heaps that `rest` stones can be split into.
Stones largest_smaller_part(Stones rest, Parting parting);

// The first member of a struct that wants to hear of moves. Two heaps stand for every way to split.
typedef struct Listener Listener;
struct Listener {
  void (*leave)(Listener *listener, Stones rest, Parting parting);
};

typedef struct HeapGame HeapGame;

typedef struct {
  const char *name; // as it is typed; a final "=" awaits a set or a code
  const char *key;  // in the wording
  void (*list_moves)(const HeapGame *game, Stones size, Listener *listener);
  const char *code; // if it is an octal game
  size_t period;    // if an argument of its own, in the wording, proves one
} GameKind;

extern const GameKind game_kinds[]; // Nim first; ends with a NULL name

typedef LIST(Stones) Numbers;

typedef enum { BY_GRUNDY_VALUE, BY_WINNER, BY_MISERE_WINNER, NUMBER_OF_LABELLINGS } Labelling;

// From the empty heap up. 0 marks a P-position in every labelling.
typedef struct {
  LIST(uint32_t) sizes;
  size_t period, preperiod; // the least; the period is 0 unless it is proved
} Labels;

struct HeapGame {
  const GameKind *kind;
  const char *name; // in full, such as "take=1,3,4"
  Numbers takes;    // a finite set, ascending
  const char *code; // such as "0.137"
  Arena *arena;     // of the labels, which are worked out as they are needed
  Labels labels[NUMBER_OF_LABELLINGS];
};

HeapGame *heap_game_new(Arena *arena, const GameKind *kind);
bool is_nim(const HeapGame *game);
bool only_takes(const HeapGame *game);
// The largest take, if the set is 1 to that number; otherwise 0.
Stones full_range(const HeapGame *game);

typedef struct {
  size_t heap;
  Stones from;
  Stones leaves[2]; // the smaller first; 0 where there is no heap
} HeapMove;

typedef LIST(HeapMove) HeapMoves;

// Every move from one heap, each outcome once, those that take least first.
HeapMoves moves_from(Arena *arena, const HeapGame *game, size_t heap, Stones size);
Stones taken_by(HeapMove move);
// Between the two forms of a move that splits nothing.
Move as_move(HeapMove move);
HeapMove as_heap_move(Move move);
