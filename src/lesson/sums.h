// The nim-sums of plain numbers that an author writes in TeX.
#pragma once

#include "base/report.h"

// Warns of each equation such as 22 \oplus 51 = 73 that does not hold.
void check_sums(Arena *arena, const char *tex, Span place, Report *report);
