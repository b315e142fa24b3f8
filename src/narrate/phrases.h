// The pieces that sentences are built from: names of heaps, positions, moves and formulas.
#pragma once

#include "narrate/narrator.h"

enum {
  FEW_HEAPS = 10,   // up to here heaps have ordinal names and moves show whole positions
  FEW_BITS = 10,    // up to here every bit has its own column
  INLINE_BITS = 16, // up to here a binary numeral fits in a sentence
};

bool has_many_heaps(const Narrator *n);
bool has_many_bits(const Narrator *n);
bool fits_inline(const Narrator *n);
bool is_small(const Narrator *n); // in both ways

Node *number(Narrator *n, Stones value);
// "1, 5 a 7"; `conjunction` is the key of the last separator.
Node *listed(Narrator *n, Nodes items, const char *conjunction);

Slot heap_slot(Narrator *n, size_t heap);
Node *heap_label(Narrator *n, size_t heap); // for tables and figures
Node *heap_names(Narrator *n, HeapList heaps);
Slot column_slot(Narrator *n, const char *name, Stones value);
const char *row_part(Narrator *n, size_t heap);
const char *column_part(Narrator *n, Stones value);
// What to light up once a move is made. The table of many heaps has no row for each.
const char *focus_after(Narrator *n, Move move);

// `key` is move.ours, move.theirs, move.infinitive or move.short.
Node *move_phrase(Narrator *n, const char *key, Move move);
// The first few of the moves, as alternatives.
Node *move_choices(Narrator *n, const char *key, Moves moves);

Node *position_node(Narrator *n, Position position);
Node *position_after(Narrator *n, Position position, Move move);
// A position for a title: itself if it is short, else its number of heaps.
Node *position_title(Narrator *n, const char *key, Position position);
Node *binary_position(Narrator *n, Position position);

// "11₂ = 3"
Node *binary_value(Narrator *n, Stones value);
// "1 ⊕ 5 ⊕ 7 = 3", or with `binary`, "001₂ ⊕ 101₂ ⊕ 111₂ = 011₂ = 3"
Node *sum_formula(Narrator *n, Position terms, Stones sum, bool binary);
// "mex{0, 1, 3} = 2"; "…" stands for the numbers that an ELLIPSIS does.
#define ELLIPSIS UINT64_MAX
Node *mex_formula(Narrator *n, Numbers set, Node *result);
// The heap ⊕ the sum.
Node *trial_formula(Narrator *n, Move move, Stones sum);
Node *decimal_trial(Narrator *n, Move move); // the same, in decimal alone
// "19 = 16 + 2 + 1 = 10011₂", or `backwards`, "10011₂ = 16 + 2 + 1 = 19"
Node *expansion_formula(Narrator *n, Stones value, bool backwards);
// "5 = 4 + 1 a 7 = 4 + 2 + 1"
Node *bundle_sums(Narrator *n, const Pairing *pairing);
