// Any game but plain Nim on a page. The state is who starts, whether a hint was just given, and the
// heap and the place of each move of the student's; the opponent's moves follow from those.
#pragma once

#include "tutor/request.h"

// The actions are start, hint, why and undo, and three that move: move (an amount from a heap),
// pick (a move's place among those of a heap) and reach (a position).
void play_on_page(Request *request);
