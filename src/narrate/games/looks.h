// Pictures that look like each game: stones, pins, squares, stairs and coins.
#pragma once

#include "narrate/canvas.h"

// NULL if it cannot be drawn. `move` may be NULL.
Node *position_figure(Narrator *n, Position position, const Move *move);
// Makes the position, with any move, the slide's exhibit, and returns it. What cannot be drawn is
// shown in large type, and never on paper.
Node *show_position(Narrator *n, Position position, const Move *move, bool on_paper);

// The same for one board of a sum, for the slide alone.
void stage_board(Narrator *n, State board);

// A move as a student points at it: at one spot, and unless that is NO_SPOT, at a second.
enum { NO_SPOT = -1 };
typedef struct {
  int first, second;
} Pick;
typedef LIST(Pick) Picks;

// One state with its spots, for a page to play on. False if it cannot be drawn.
bool draw_to_point_at(Canvas *canvas, State state);
Picks picks_of(Arena *arena, State state, Move move);
Node *how_to_point(Narrator *n, const Game *game);
