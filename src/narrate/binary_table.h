// Numbers written one under another in binary. A table stands nowhere yet.
#pragma once

#include "narrate/narrator.h"

// The heaps of a pairing above their nim-sum. `numbers` is the key that heads their sizes.
Node *binary_table(Narrator *n, const Pairing *pairing, const char *numbers, bool marks_leading);
// Any numbers above their nim-sum, with a name for each row.
Node *named_table(Narrator *n, Position terms, Nodes names);
// The heap of a move, the nim-sum, and below them the new size, with the digits that flip marked.
Node *flip_table(Narrator *n, Move move, Stones sum);
// How many ones each column has; for positions too long to pair by eye.
Node *count_table(Narrator *n, const Pairing *pairing, bool marks_leading);
