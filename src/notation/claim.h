// Claims, sequences of moves and puzzles as people type them.
#pragma once

#include "engine/trace.h"
#include "notation/sum.h"

// "(3,3,2) -> (1,3,2)", "take=1-3 8 P", "1 ⊕ 5 ⊕ 7 = 3", "kayles 11 = 6" or "mex 0 1 3 = 2". A mex
// may lack its result, and then gets the right one.
bool read_claim(Shelf *shelf, Span text, Rule rule, Claim *claim, Report *report);
// Whether the text says more than a position does.
bool is_written_as_claim(Span text);
// "3 5 1 to 3 2 1 to 2 2 1": a position and the moves from it, which must be legal.
bool read_playout(Shelf *shelf, Span text, Rule rule, Position *position, Moves *moves,
                  Report *report);
// The key of the reason why a change is no move.
const char *fault_key(Arena *arena, Fault fault);

// "5 9 x" or "38 xor x = 25".
bool read_puzzle(Arena *arena, Span text, Puzzle *puzzle, Report *report);
bool is_written_as_puzzle(Span text);
