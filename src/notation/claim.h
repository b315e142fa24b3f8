// Claims and sequences of moves as people type them.
#pragma once

#include "base/report.h"
#include "engine/trace.h"

// "(3,3,2) -> (1,3,2)", "(1,3,5,7) second" or "1 ⊕ 5 ⊕ 7 = 3".
bool read_claim(Arena *arena, Span text, Rule rule, Claim *claim, Report *report);
// Whether the text says more than a position does.
bool is_written_as_claim(Span text);

// "3 5 1 to 3 2 1 to 2 2 1": a position and the moves from it, which must be legal.
bool read_game(Arena *arena, Span text, Position *position, Moves *moves, Report *report);

// Why a change is no move, for an error message.
const char *fault_message(Fault fault);

// Parts that the claims about other games share.
bool has_move_or_winner(Span text);
// Cuts `rest` at its first arrow; `before` is what preceded it, or all if there is none.
bool split_at_arrow(Span *rest, Span *before);
// Sets `position` to what precedes the winner.
bool read_winner(Span text, Span *position, Player *winner, Report *report);
