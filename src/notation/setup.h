// Positions and claims of the other games: "kayles 1 11", "take=1-3 9 + nim 14", "turtles THTTH".
#pragma once

#include "games/trace.h"
#include "notation/game_name.h"

// Whether the text is about another game than Nim, and so is for the readers here.
bool names_game(Span text);

// Refuses what is over the limits. It does not look at the rule: see `suits_rule`.
bool read_setup(GameShelf *shelf, Span text, Rule rule, Setup *setup, Report *report);
// False, with the reason, for misère play of anything but one heap of a take game.
bool suits_rule(const Setup *setup, Span place, Report *report);

// "kayles 1 11 to 1 3 7" or "take=1-3 8 P".
bool read_game_claim(GameShelf *shelf, Span text, Rule rule, GameClaim *claim, Report *report);
// "take=1-3 10 to 7 to 4": a position and the moves from it, which must be legal.
bool read_playout(GameShelf *shelf, Span text, Rule rule, Setup *setup, Moves *moves,
                  Report *report);

// "5 9 x" or "38 xor x = 25".
bool read_puzzle(Arena *arena, Span text, Puzzle *puzzle, Report *report);

// As it would be typed.
const char *setup_text(Arena *arena, const Setup *setup);
