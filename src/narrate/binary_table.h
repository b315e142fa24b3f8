// Numbers written one under another in binary. A table stands nowhere yet.
#pragma once

#include "narrate/narrator.h"

// How far the reasoning has come. A table shows nothing beyond that.
typedef enum { WITH_DIGITS, WITH_UNPAIRED, WITH_SUM, WITH_LEADING } Progress;

// The heaps of a pairing, above their nim-sum.
Node *binary_table(Narrator *n, const Pairing *pairing, Progress progress);
// Any numbers above their nim-sum, with a name for each row. Of that, only the columns from
// `lowest` up are filled in.
Node *named_table(Narrator *n, Position terms, Nodes names, Stones lowest);
// The heap of a move, the nim-sum, and below them the new size, with the digits that flip marked.
Node *flip_table(Narrator *n, Move move, Stones sum);
// How many ones each column has; for positions too long to pair by eye.
Node *count_table(Narrator *n, const Pairing *pairing, Progress progress);
