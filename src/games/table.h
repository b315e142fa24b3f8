// All games.
#pragma once

#include "games/game.h"

extern const Game *const games[]; // Nim first; ends with NULL

extern const Game subtraction, octal, moore, own_moves, own_edges; // whose names await more
