#pragma once

#include "engine/position.h"

// The losing moves that one of the known slips leads to.
Moves tempting_moves(Arena *arena, Position position);
