// The arrows between the braces of edges={…}, and the tokens on them.
#pragma once

#include "base/report.h"
#include "games/game.h"

// Gives the game its network. `tidy` gets the same text, spaced in one way.
bool read_network(Arena *arena, Span text, Game *game, Buffer *tidy, Report *report);
// "A B" or "(A, B)"
bool read_vertices(Arena *arena, Span text, const Network *network, Position *tokens,
                   Report *report);
Span take_vertex_name(Span *text); // which is empty if there is none
