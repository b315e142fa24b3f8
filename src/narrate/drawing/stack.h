// Coins on top of one another.
#pragma once

#include "narrate/drawing/canvas.h"

enum { COIN_PITCH = 13, COINS_STACKED = 9, ARC = 26 }; // a higher stack is shown as a number

// Of `before` coins the top ones have gone, or more have come, so that there are `after`. Returns
// its top.
int draw_stack(Canvas *canvas, int x, int bottom, Stones before, Stones after);
int stack_height(Stones before, Stones after);
// Between the tops of two stacks, clear of everything from `ceiling` down.
void draw_hop(Canvas *canvas, int x, int y, int x2, int y2, int ceiling);
