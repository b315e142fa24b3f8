// The tables of a walkthrough. Each goes after the current paragraph.
#pragma once

#include "narrate/story.h"

void add_binary_table(Narrator *n);
// How many ones each column has; for positions too long to pair by eye.
void add_count_table(Narrator *n);
// The winning moves from `first` on.
void add_move_table(Narrator *n, const Step *first);
void add_reply_table(Narrator *n, const Step *first);
// Each heap with its size, and with its stones where they are few.
void add_heap_table(Narrator *n, Node *parent, Position position);
