// Pictures that look like each game: stones, pins, squares, stairs and coins.
#pragma once

#include "narrate/narrator.h"

// Makes the position, with any move, the slide's exhibit, and returns it. What cannot be drawn is
// shown in large type, and never on paper.
Node *show_position(Narrator *n, Position position, const Move *move, bool on_paper);
