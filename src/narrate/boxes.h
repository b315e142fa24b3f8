// The titles of theorems, exercises and the other boxes.
#pragma once

#include "narrate/narrator.h"

const char *box_key(BoxKind kind);
// "3", or in a solution "S3".
Node *box_number(Narrator *n, const Box *box);
Node *box_label(Narrator *n, const Box *box); // "Theorem 3"
// With the points. `name` may be NULL.
Node *title_of_box(Narrator *n, const Box *box, Node *name);
Node *numbered_heading(Narrator *n, const Box *box, Node *name);
// Fills a sentence's slot with points, which need not be whole.
Slot points_slot(Narrator *n, const char *name, size_t hundredths);
// A heading that joins such words to others adds no second one.
bool has_colon(Arena *arena, const Node *words);
