// The names of heaps, and the moves and titles that use them. Outside Nim, a "heap" is whatever the
// position's games call a state: see `noun_of`.
#pragma once

#include "narrate/formulas.h"

bool has_many_heaps(const Narrator *n);
bool is_small(const Narrator *n); // in its heaps and its bits

Slot heap_slot(Narrator *n, size_t heap);
Slot heap_slot_in(Position position, size_t heap); // of another position than the trace's
Slot noun_slot(Narrator *n);                       // {noun}, for a sentence about any of them
// The key of a phrase such as "heap.label", for the noun in use.
const char *noun_key(Narrator *n, const char *key);
Node *heap_heading(Narrator *n);            // of a table
Node *heap_label(Narrator *n, size_t heap); // for tables and figures
Node *heap_names(Narrator *n, HeapList heaps);
const char *rows_part(Narrator *n, HeapList heaps);
// What to light up once a move is made. The table of many heaps has no row for each.
const char *focus_after(Narrator *n, Move move);

// `key` is move.ours, move.theirs, move.infinitive or move.short.
Node *move_phrase(Narrator *n, const char *key, Move move);
// The first few of the moves, as alternatives.
Node *move_choices(Narrator *n, const char *key, Moves moves);

bool fits_in_title(Narrator *n, Position position);
// A position for a title: itself if it is short, else its number of heaps.
Node *position_title(Narrator *n, const char *key, Position position);
