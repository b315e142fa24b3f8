// Every number is, in just one way, a sum of Fibonacci numbers 1, 2, 3, 5, 8, … of which no two are
// neighbours. Wythoff's game and Fibonacci Nim both rest on that.
#pragma once

#include "games/position.h"

Numbers terms_of(Arena *arena, Stones number); // the largest first
Stones smallest_term(Stones number);           // 0 for 0

// The smaller number of Wythoff's n-th pair, which is n times the golden ratio, rounded down.
Stones lower_of_pair(Stones n);
Stones partner_of(Stones number); // the other number of its pair
