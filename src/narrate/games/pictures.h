// Pictures that look like each game: stones, pins, squares, stairs and coins.
#pragma once

#include "narrate/narrator.h"

// These make the position, with any move, the slide's board, and return it. What cannot be drawn is
// shown in large type, and never on paper.
Node *show_sum(Narrator *n, const Setup *sum, const HeapMove *move, bool on_paper);
Node *show_game_board(Narrator *n, const Setup *setup, const BoardMove *move, bool on_paper);
Node *show_setup(Narrator *n, const Setup *setup, bool on_paper);
