// A position becomes an exercise: the facts that its question and its answer need.
#pragma once

#include "doc/sheets.h"

// False only for a mistake where no move loses.
bool can_pose(Ask ask, Position position);
// A heap to find is one more than those of the position.
Exercise pose(Arena *arena, Ask ask, Position position);
// With the heap to find, if there is one.
Position whole_position(Arena *arena, const Exercise *exercise);
