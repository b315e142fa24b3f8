// The shapes of Chomp that have a rule.
#pragma once

#include "games/game.h"

typedef enum { CHOMP_OTHER, CHOMP_TWO_ROWS, CHOMP_HOOK, CHOMP_SQUARE } ChompShape;

// A hook is one row and one column. A single row counts as one.
ChompShape chomp_shape(State bar);
