// The labels of a heap's sizes. They need no walk and no store, as a move only makes a heap
// smaller: one loop from the empty heap up is many times as fast.
#pragma once

#include "games/shelf.h"

// A heap that splits has only Grundy values here.
Stones label_of_size(const Game *game, Labelling labelling, Stones size);
bool is_size_within_limit(const Game *game, Rule rule, Stones size);
// Looks for a period as far as the limits allow.
const Pattern *proved_pattern(const Game *game, Labelling labelling);
