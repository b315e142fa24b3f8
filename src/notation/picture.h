// Pictures of Hackenbush as people write them: "{0-a, a-b}".
#pragma once

#include "base/report.h"
#include "games/game.h"

bool read_picture(Arena *arena, Span text, const Game *game, Position *edges, Report *report);
// Without the braces. A joint that has no name gets one such as "_3".
const char *edges_text(Arena *arena, State picture, const char *dash);
