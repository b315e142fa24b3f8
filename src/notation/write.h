// Positions of any game as text.
#pragma once

#include "games/game.h"

// As it would be typed.
const char *typed_position(Arena *arena, Position position);
// Without the names: "(2, 5)", "THTTH", and with boards in a sum, "(2, [1, 3], THT)".
const char *shown_numbers(Arena *arena, Position position);
// "2", "1, 3" or "THT"; with `is_part` of a sum, a board's numbers are in square brackets.
const char *state_text(Arena *arena, State state, bool is_part);
// "THTTH"
const char *coin_letters(Arena *arena, State row);
