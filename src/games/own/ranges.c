#include "games/own/ranges.h"

#include <float.h>
#include <math.h>

#define EXACT_BELOW 0x1p53 // a double holds every whole number below it
#define SLACK 0x1p-44      // more than the relative error of one operation, a power included

static const Range no_value = {1, 0}, any_value = {-INFINITY, INFINITY};

Range just(Stones number) {
  return (Range){(double)number, (double)number, true};
}

bool is_void(Range range) {
  return range.low > range.high;
}

Range natural_part(Range range) {
  if (is_void(range))
    return range;
  return (Range){range.low > 0 ? ceil(range.low) : 0, floor(range.high), true};
}

static bool is_exact(double x, bool of_whole_numbers) {
  return of_whole_numbers && fabs(x) < EXACT_BELOW && x == floor(x);
}

// Rounding must not narrow a range. A lower bound stays finite, so that no sum is undefined.
static double rounded_down(double x, bool of_whole_numbers) {
  if (x == INFINITY)
    return DBL_MAX / 2;
  return is_exact(x, of_whole_numbers) ? x : x - fabs(x) * SLACK;
}

static Range rounded_outwards(Range range, bool of_whole_numbers) {
  range.low = rounded_down(range.low, of_whole_numbers);
  range.high = -rounded_down(-range.high, of_whole_numbers);
  return range;
}

static Range negated(Range a) {
  return (Range){-a.high, -a.low, a.is_whole};
}

static Range sum(Range a, Range b) {
  bool is_whole = a.is_whole && b.is_whole;
  return rounded_outwards((Range){a.low + b.low, a.high + b.high, is_whole}, is_whole);
}

// A result that is merely tiny keeps its sign, which tells that it is no whole number.
static double signed_like(double result, double a, double b) {
  if (result != 0)
    return result;
  return (a < 0) == (b < 0) ? DBL_MIN : -DBL_MIN;
}

static double times(double a, double b) {
  return a == 0 || b == 0 ? 0 : signed_like(a * b, a, b);
}

static double over(double a, double b) {
  return a == 0 ? 0 : signed_like(a / b, a, b);
}

// By squaring. The exponent is whole, and the base is not negative.
static double raised(double base, double exponent) {
  double result = 1;
  for (Stones rest = (Stones)fmin(fabs(exponent), EXACT_BELOW); rest; rest /= 2) {
    if (rest % 2)
      result = times(result, base);
    base = times(base, base);
  }
  return exponent < 0 ? over(1, result) : result;
}

// For an operation that only rises or only falls with each operand.
static Range by_corners(double (*apply)(double, double), Range a, Range b, bool is_whole) {
  double corners[] = {apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low),
                      apply(a.high, b.high)};
  Range all = {INFINITY, -INFINITY, is_whole};
  for (size_t i = 0; i < COUNT_OF(corners); i++) {
    if (corners[i] < all.low)
      all.low = corners[i];
    if (corners[i] > all.high)
      all.high = corners[i];
  }
  return rounded_outwards(all, a.is_whole && b.is_whole);
}

static Range product(Range a, Range b) {
  return by_corners(times, a, b, a.is_whole && b.is_whole);
}

static Range quotient(Range a, Range b) {
  if (b.low == 0 && b.high == 0)
    return no_value;
  if (b.low <= 0 && b.high >= 0)
    return any_value;
  return by_corners(over, a, b, false);
}

static Range floor_of(Range a) {
  return (Range){floor(a.low), floor(a.high), true};
}

static Range remainder_of(Range a, Range b) {
  Range times_in = floor_of(quotient(a, b));
  if (is_void(times_in))
    return no_value;
  if (times_in.low == times_in.high)
    return sum(a, negated(product(b, times_in)));
  if (b.low < 0)
    return any_value;
  bool is_whole = a.is_whole && b.is_whole;
  return (Range){0, is_whole ? b.high - 1 : b.high, is_whole};
}

static Range power(Range base, Range exponent) {
  bool is_whole = base.is_whole && exponent.is_whole && exponent.low >= 0;
  Range around = {floor(exponent.low), ceil(exponent.high), true};
  if (base.low >= 0)
    return by_corners(raised, base, around, is_whole);
  // Of a base that may be negative, only the size is known.
  Range size = {fmax(-base.high, 0), fmax(-base.low, base.high), base.is_whole};
  Range result = by_corners(raised, size, around, is_whole);
  bool is_even = around.low == around.high && around.low / 2 == floor(around.low / 2);
  if (!is_even)
    result.low = -result.high;
  return result;
}

static double largest_size(Range a) {
  return fmax(-a.low, a.high);
}

// A divisor is no larger than a number that is not 0.
static Range divisor_of(Range a, Range b) {
  double high = fmax(largest_size(a), largest_size(b));
  if (a.low > 0)
    high = fmin(high, a.high);
  if (b.low > 0)
    high = fmin(high, b.high);
  return (Range){a.low > 0 || b.low > 0, high, true};
}

// It lies between the difference and the sum.
static Range nim_sum_of(Range a, Range b) {
  Range difference = sum(a, negated(b));
  return (Range){fmax(0, fmax(difference.low, -difference.high)), sum(a, b).high, true};
}

static Range truth(bool must_hold, bool may_hold) {
  return (Range){must_hold, may_hold, true};
}

static Range opposite(Range condition) {
  return truth(condition.high == 0, condition.low == 0);
}

static Range equal(Range a, Range b) {
  return truth(a.low >= b.high && a.high <= b.low, a.low <= b.high && a.high >= b.low);
}

static Range less(Range a, Range b) {
  return truth(a.high < b.low, a.low < b.high);
}

Range range_of(const Expression *expression, const Range *letters) {
  Operation operation = expression->operation;
  if (operation == OP_NUMBER)
    return just(expression->number);
  if (operation == OP_LETTER)
    return letters[expression->number];
  Range a = range_of(expression->left, letters);
  Range b = expression->right ? range_of(expression->right, letters) : a;
  if (is_void(a) || is_void(b))
    return is_condition(expression) ? just(operation == OP_UNEQUAL) : no_value;
  switch (operation) {
  case OP_NEGATE: return negated(a);
  case OP_ADD: return sum(a, b);
  case OP_SUBTRACT: return sum(a, negated(b));
  case OP_MULTIPLY: return product(a, b);
  case OP_DIVIDE: return quotient(a, b);
  case OP_DIV: return floor_of(quotient(a, b));
  case OP_MOD: return remainder_of(a, b);
  case OP_POWER: return power(a, b);
  case OP_MIN: return (Range){fmin(a.low, b.low), fmin(a.high, b.high), a.is_whole && b.is_whole};
  case OP_MAX: return (Range){fmax(a.low, b.low), fmax(a.high, b.high), a.is_whole && b.is_whole};
  case OP_GCD: return divisor_of(a, b);
  case OP_XOR: return nim_sum_of(a, b);
  case OP_PRIME: return truth(false, a.high >= 2);
  case OP_EQUAL: return equal(a, b);
  case OP_UNEQUAL: return opposite(equal(a, b));
  case OP_LESS: return less(a, b);
  case OP_AT_MOST: return opposite(less(b, a));
  case OP_GREATER: return less(b, a);
  case OP_AT_LEAST: return opposite(less(a, b));
  case OP_NOT: return opposite(a);
  case OP_AND: return truth(a.low > 0 && b.low > 0, a.high > 0 && b.high > 0);
  case OP_OR: return truth(a.low > 0 || b.low > 0, a.high > 0 || b.high > 0);
  case OP_NUMBER:
  case OP_LETTER: break;
  }
  return any_value;
}
