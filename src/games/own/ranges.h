// What an expression can come to while each letter keeps within a range. The answer may be too
// wide, but never too narrow, so whatever it rules out need not be tried.
#pragma once

#include "games/own/arithmetic.h"

typedef struct {
  double low, high; // low > high if there is no value, as after a division by zero
  bool is_whole;    // every value is
} Range;

Range just(Stones number);
// Of a condition: from 0 to 0 if it never holds.
Range range_of(const Expression *expression, const Range *letters);
// Its whole numbers that are not negative.
Range natural_part(Range range);
bool is_void(Range range);
