// A take game on a page. The state is who starts, whether a hint was just given, and the heap and
// the amount of each move of the student's; the opponent's moves follow from those.
#pragma once

#include "tutor/request.h"

// The actions are start, move, hint, why and undo.
void play_take_game(Request *request);
