// Tables of moves and of heaps. Each goes after the current paragraph.
#pragma once

#include "narrate/story.h"

// The winning moves from `first` on.
void add_move_table(Narrator *n, const Step *first);
void add_reply_table(Narrator *n, const Step *first);
// Each heap with its size, and with its stones where they are few.
void add_heap_table(Narrator *n, Node *parent, Position position);
