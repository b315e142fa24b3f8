// Tables of moves and of heaps. Each goes after the current paragraph.
#pragma once

#include "narrate/story.h"

// Whether a lesson has printed the same table before. From now on it has.
bool is_printed(Narrator *n, const Node *table);
// As `add_exhibit`, but a lesson that has printed the same table refers back to it.
Node *add_table_once(Narrator *n, Node *table);
// The winning moves from `first` on.
void add_move_table(Narrator *n, const Step *first);
void add_reply_table(Narrator *n, const Step *first);
// Each heap with its size, and with its stones where they are few.
void add_heap_table(Narrator *n, Node *parent, Position position);
