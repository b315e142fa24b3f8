// Estimates of the room that a block takes on A4, in millimetres. They follow page.tex, and
// paper.css needs no more.
#pragma once

#include "doc/node.h"

enum { PAGE_HEIGHT = 250 };

// With the space that goes with it. A task that stands beside another is without its room.
double height_of(Arena *arena, const Node *block);
// For the box of a task, once it is filled.
void keep_task_whole(Arena *arena, Node *task);
