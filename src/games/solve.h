// Who wins a position, and with which moves.
#pragma once

#include "games/labels.h"

typedef enum {
  METHOD_NIM,      // plain Nim, by Bouton's theorem
  METHOD_LABELS,   // one heap that only shrinks: its sizes as P and N, under either rule
  METHOD_VALUES,   // a sum: the Grundy values of its states, as heaps of Nim
  METHOD_DISGUISE, // a board: the heaps of Nim that hide in it
  METHOD_THEOREM,  // a board that its game's own theorem covers
  METHOD_SEARCH,   // all else: every position that can arise, labelled from the end
} Method;

Method method_of(Position position);

// Does any search that the position needs. If that fails, nothing below may be asked of it.
bool can_solve(Position position);

// The same, for all that can follow any move from it, and for its Grundy values.
bool can_play(Position position);
bool can_value(Position position);

Stones value_of(State state);
Stones value_after(State state, Move move);
Numbers labels_reached(Arena *arena, State state, Labelling labelling); // ascending, each once
// The position of Nim that it comes down to; empty if there is none, as in misère play or where a
// theorem does without.
Position values_of(Arena *arena, Position position);
Position grundy_values_of(Arena *arena, Position position); // one for each state
Player winner_of(Position position);
// All of them, including those that raise a value.
Moves winning_moves(Arena *arena, Position position);
// In a position with a move. When winning it copies `previous` (which may be NULL) if that wins.
// When losing it takes as much as it can, which keeps the game short.
Move best_move(Arena *arena, Position position, const Move *previous);

// Of plain Nim: misère play with at most one heap above 1, where the sum no longer tells how to
// play.
bool in_misere_endgame(Position position);
