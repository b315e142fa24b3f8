// What each size of a heap is worth, worked out from the empty heap up, and the period of that.
#pragma once

#include "games/game.h"
#include "games/shelf.h"

Labelling winner_labelling(Rule rule);

// The size must be within the limits: see `can_label`.
Stones label_of(const Game *game, Labelling labelling, Stones size);
// Of what a move leaves of a heap. Two heaps have a label only as Grundy values.
Stones label_after(const Game *game, Labelling labelling, Move move);
bool can_label(const Game *game, Rule rule, Stones size);
// Whether any search that the sizes up to `most` need stays within its limit.
bool can_label_all(const Game *game, Rule rule, Stones most);

// Looks for a period as far as the limits allow.
const Labels *labels_with_period(const Game *game, Labelling labelling);
// The size in the first period that has the same label.
Stones reduced_size(const Labels *labels, Stones size);
// How many sizes from the preperiod on must agree with those a period later to prove it; 0 if the
// proof is of another kind.
size_t proof_length(const Game *game, size_t period, size_t preperiod);
