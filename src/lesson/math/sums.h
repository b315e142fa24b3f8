// The nim-sums of plain numbers that an author writes in TeX.
#pragma once

#include "base/report.h"

// Each equation such as 22 \oplus 51 = 73 that does not hold is a false claim.
void check_sums(Arena *arena, const char *tex, Span place, Report *report);
