// Positions of any game: "1 5 7", "kayles 1 11", "take=1-3 9 + nim 14", "turtles THTTH".
#pragma once

#include "notation/game_name.h"
#include "notation/position.h"
#include "notation/write.h"

// Whether the text is about another game than Nim.
bool names_game(Span text);

// Refuses what is over the limits of its game. Even Nim is read as one game among others.
bool read_sum(Shelf *shelf, Span text, Rule rule, Position *position, Report *report);
// Completes a board by its game's `settle`, or says what is wrong with it.
bool settle_board(Arena *arena, State *board, const State *before, Span place, Report *report);
// False, with the reason, for a position that cannot be solved; see games/solve.h.
bool check_solvable(Position position, Span place, Report *report);
bool check_playable(Position position, Span place, Report *report);
bool check_values(Position position, Span place, Report *report);
bool refuse_game(const Game *game, Span place, Report *report); // whose search has failed
// Plain Nim if the text names no other game; a sum that can be solved if it does.
bool read_any_position(Shelf *shelf, Span text, Rule rule, Position *position, Report *report);
// What a move leaves of `before`. The names of the games may be left out.
bool read_after(Arena *arena, Span text, Position before, Position *after, Report *report);
