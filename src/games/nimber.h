// The nim product, which with the nim-sum makes the numbers below each Fermat power a field.
//
// Fermat power   2, 4, 16, 256, 65536, …: each is the square of the one before
#pragma once

#include "games/position.h"

Stones nim_product(Stones a, Stones b); // of numbers of up to MAX_FACTOR_BITS
bool is_fermat_power(Stones number);
Stones fermat_power_above(Stones number);
Numbers powers_of_two_in(Arena *arena, Stones number); // the largest first
