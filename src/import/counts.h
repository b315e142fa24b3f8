// Numbers that a file of bare numbers may hold besides its heaps: the counts of a programming
// contest's input, or the numbers of its rows.
#pragma once

#include "import/entries.h"

// They could be heaps too, so a list that follows such a pattern is refused.
bool check_counts(const PositionList *list);
