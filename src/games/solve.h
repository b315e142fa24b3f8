// Who wins a position, and with which moves.
#pragma once

#include "games/shelf.h"

// Does any search that the position needs. If that fails, nothing below may be asked of it.
bool can_solve(Position position);

// The same, for all that can follow any move from it, and for its Grundy values.
bool can_play(Position position);
bool can_value(Position position);

// The same, for one state alone; and its label, and that of what a move leaves of it.
bool can_label(State state, Labelling labelling);
Stones label_of(State state, Labelling labelling);
Stones label_after(Move move, Labelling labelling);
Stones value_of(State state);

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
