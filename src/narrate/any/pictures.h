// Positions of any game as figures, each state in its own look.
#pragma once

#include "narrate/drawing/canvas.h"

// A lone board, or tokens that share their graph. Any other position has a figure for each state.
bool is_one_figure(Position position);
// With the moves marked, or if it cannot show them all, the first. NULL if it cannot be drawn.
Node *position_figure(Narrator *n, Position position, Moves moves);
// Makes the position, with any moves, the slide's exhibit, and returns it. What cannot be drawn is
// shown in large type, and never on paper.
Node *show_position(Narrator *n, Position position, Moves moves, bool on_paper);
Moves just_move(const Move *move); // none for NULL

// The same for one board of a sum, for the slide alone.
void stage_board(Narrator *n, State board);
