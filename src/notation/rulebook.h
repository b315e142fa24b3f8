// The formulas between the braces of moves={…}.
#pragma once

#include "base/report.h"
#include "games/game.h"

// Gives the game its rulebook and its notation. `tidy` gets the same text, spaced in one way.
bool read_rulebook(Arena *arena, Span text, Game *game, Buffer *tidy, Report *report);
