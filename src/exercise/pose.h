// A position becomes an exercise: the facts that its question and its answer need.
#pragma once

#include "doc/sheets.h"

// Why the question makes no sense of the position, or NULL.
const char *obstacle_to(Ask ask, Position position);
// A heap to find is one more than those of the position.
Exercise pose(Arena *arena, Ask ask, Position position);

// With the heap to find, if there is one.
Position whole_position(Arena *arena, const Exercise *exercise);
// Heaps of one game are sorted, largest first. Other positions stay as they are.
Position in_usual_order(Arena *arena, Position position);
// Equal for exercises that are played by the same moves.
const char *game_text(Arena *arena, Position position);
