// Numbers, positions and formulas as inline nodes, and the names of a figure's parts. Nothing here
// knows what a game calls its heaps: see phrases.h.
#pragma once

#include "games/moves.h"
#include "narrate/narrator.h"

enum {
  FEW_HEAPS = 10,   // up to here heaps have ordinal names and moves show whole positions
  FEW_BITS = 10,    // up to here every bit has its own column
  INLINE_BITS = 16, // up to here a binary numeral fits in a sentence
};

bool has_many_bits(const Narrator *n);
bool fits_inline(const Narrator *n);

Node *number(Narrator *n, Stones value);
Node *variable(Narrator *n, const char *letter);
// "1, 5 a 7"; `conjunction` is the key of the last separator.
Node *listed(Narrator *n, Nodes items, const char *conjunction);
// The same for the first of `count` items, and how many more there are.
Node *listed_with_rest(Narrator *n, Nodes items, size_t count, const char *conjunction);
Node *numbers_listed(Narrator *n, Numbers numbers, const char *conjunction);
Node *places_listed(Narrator *n, Numbers places); // "1 a 4", "1 až 3"
Node *takes_listed(Narrator *n, Numbers takes);   // "1, 3 nebo 4 kameny", "1 až 3 kameny"
size_t end_of_run(Numbers numbers, size_t first); // the place of the last that counts on by one
Slot column_slot(Narrator *n, const char *name, Stones value);

const char *row_part(Narrator *n, size_t heap);
const char *column_part(Narrator *n, Stones value);
const char *cell_part(Narrator *n, State state);
const char *parts_named(Narrator *n, const char *stem, Numbers numbers); // "coin-1 coin-4"
const char *with_move_part(Narrator *n, const char *parts, bool has_moved);

Node *position_node(Narrator *n, Position position);
Node *position_after(Narrator *n, Position position, Move move);
Node *edges_node(Narrator *n, State picture); // "0–a, a–b"
Node *binary_position(Narrator *n, Position position);
Node *state_node(Narrator *n, State state); // "4", "[1, 3]" or "THT"
// What a move leaves of its state; also "(1, 6)".
Node *option_node(Narrator *n, Move move);
Node *options_listed(Narrator *n, Moves moves, const char *conjunction); // the first few
Node *letter_of(Narrator *n, Stones label);                              // P or N
Node *label_node(Narrator *n, const Chart *chart, Stones label);

Node *terms_node(Narrator *n, Numbers terms); // "13 + 5 + 2"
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

// A table that stands nowhere yet, with the `first` alignments and then `count` times the `other`.
Node *table_of_columns(Narrator *n, const char *first, const char *other, size_t count);
