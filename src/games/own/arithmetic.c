#include "games/own/arithmetic.h"

#include "base/limits.h"

// Above it a number is huge, and stays far above any position whatever exact number is added.
#define LARGEST ((int64_t)1 << 61)
#define LARGEST_BESIDE_HUGE ((int64_t)1 << 54)

static const Quantity undefined = {QUANTITY_UNDEFINED}, overflow = {QUANTITY_OVERFLOW};

Stones common_divisor(Stones a, Stones b) {
  return b ? common_divisor(b, a % b) : a;
}

bool is_condition(const Expression *expression) {
  return expression->operation >= OP_EQUAL;
}

bool is_unknown(Quantity quantity) {
  return quantity.kind >= QUANTITY_OVERFLOW;
}

static Quantity whole(int64_t number) {
  return (Quantity){number > LARGEST || number < -LARGEST ? QUANTITY_HUGE : QUANTITY_EXACT, number,
                    1};
}

static int sign_of(int64_t number) {
  return (number > 0) - (number < 0);
}

static Quantity huge(int sign) {
  return (Quantity){QUANTITY_HUGE, sign, 1};
}

static Quantity fraction(int64_t top, int64_t bottom) {
  if (!bottom)
    return undefined;
  int64_t divisor = bottom, rest = top;
  while (rest) {
    int64_t next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  divisor *= (int64_t)sign_of(divisor) * sign_of(bottom);
  return (Quantity){QUANTITY_EXACT, top / divisor, bottom / divisor};
}

static bool times(int64_t a, int64_t b, int64_t *product) {
  return !__builtin_mul_overflow(a, b, product) && *product <= LARGEST && *product >= -LARGEST;
}

static bool is_modest(Quantity x) {
  return x.kind == QUANTITY_EXACT && x.top <= LARGEST_BESIDE_HUGE && x.top >= -LARGEST_BESIDE_HUGE;
}

static Quantity negated(Quantity x) {
  x.top = -x.top;
  return x;
}

static Quantity sum(Quantity a, Quantity b) {
  if (a.kind || b.kind) {
    Quantity large = a.kind ? a : b, other = a.kind ? b : a;
    return is_modest(other) || sign_of(a.top) == sign_of(b.top) ? large : overflow;
  }
  if (a.bottom == 1 && b.bottom == 1)
    return whole(a.top + b.top);
  int64_t left, right, bottom;
  return times(a.top, b.bottom, &left) && times(b.top, a.bottom, &right) &&
                 times(a.bottom, b.bottom, &bottom)
             ? fraction(left + right, bottom)
             : overflow;
}

static Quantity product(Quantity a, Quantity b) {
  int64_t top, bottom;
  bool are_whole = a.bottom == 1 && b.bottom == 1;
  if (!a.top || !b.top)
    return whole(0);
  if (a.kind || b.kind || !times(a.top, b.top, &top))
    return are_whole ? huge(sign_of(a.top) * sign_of(b.top)) : overflow;
  return are_whole                            ? whole(top)
         : times(a.bottom, b.bottom, &bottom) ? fraction(top, bottom)
                                              : overflow;
}

// A modest number over a huge one is next to nothing: it is not whole, and its floor is known.
static Quantity quotient(Quantity a, Quantity b) {
  if (a.kind || (b.kind && !is_modest(a)))
    return overflow;
  if (b.kind)
    return fraction((int64_t)sign_of(a.top) * sign_of(b.top), LARGEST_BESIDE_HUGE);
  return b.top ? product(a, fraction(b.bottom, b.top)) : undefined;
}

static Quantity floor_of(Quantity x) {
  return x.kind ? x : whole(x.top / x.bottom - (x.top % x.bottom < 0));
}

static Quantity remainder_of(Quantity a, Quantity b) {
  if (!a.kind && !b.kind && a.bottom == 1 && b.bottom == 1 && a.top >= 0 && b.top > 0)
    return whole(a.top % b.top);
  Quantity times_in = floor_of(quotient(a, b));
  Quantity taken = times_in.kind > QUANTITY_HUGE ? times_in : product(b, times_in);
  return taken.kind > QUANTITY_HUGE ? taken : sum(a, negated(taken));
}

static Quantity power(Quantity base, Quantity exponent) {
  if (exponent.bottom != 1)
    return (Quantity){QUANTITY_ROOT};
  if (exponent.kind)
    return exponent.top > 0 && base.bottom == 1 && base.top > 1 ? huge(1) : overflow;
  Quantity result = whole(1);
  for (int64_t rest = exponent.top * sign_of(exponent.top); rest; rest /= 2) {
    if (base.kind > QUANTITY_HUGE)
      return base;
    result = rest % 2 ? product(result, base) : result;
    if (result.kind > QUANTITY_HUGE)
      return result;
    base = product(base, base);
  }
  return exponent.top < 0 ? quotient(whole(1), result) : result;
}

static Quantity compared(Operation operation, Quantity a, Quantity b) {
  Quantity difference = sum(a, negated(b));
  if (difference.kind > QUANTITY_HUGE)
    return difference;
  int sign = sign_of(difference.top);
  return whole(operation == OP_EQUAL     ? sign == 0
               : operation == OP_UNEQUAL ? sign != 0
               : operation == OP_LESS    ? sign < 0
               : operation == OP_AT_MOST ? sign <= 0
               : operation == OP_GREATER ? sign > 0
                                         : sign >= 0);
}

static Quantity extreme(Operation order, Quantity a, Quantity b) {
  Quantity is_first = compared(order, a, b);
  if (is_first.kind)
    return is_first;
  return is_first.top ? a : b;
}

// The gcd takes whole numbers, and xor only those that are not negative.
static Quantity of_whole_numbers(Operation operation, Quantity a, Quantity b) {
  if (a.bottom != 1 || b.bottom != 1 || (operation == OP_XOR && (a.top < 0 || b.top < 0)))
    return undefined;
  if (a.kind || b.kind)
    return overflow;
  Stones first = (Stones)(a.top * sign_of(a.top)), second = (Stones)(b.top * sign_of(b.top));
  return whole((int64_t)(operation == OP_XOR ? first ^ second : common_divisor(first, second)));
}

// By trial division, and so only of a number that this takes no time for.
static Quantity primality(Quantity x) {
  enum { LARGEST_TRIED = 1000 * 1000 };
  if (x.bottom != 1 || (x.top < 2 && !x.kind) || x.top < 0)
    return whole(false);
  if (x.kind || x.top > LARGEST_TRIED)
    return overflow;
  uint32_t number = (uint32_t)x.top;
  for (uint32_t divisor = 2; divisor * divisor <= number; divisor += 1 + divisor % 2)
    if (number % divisor == 0)
      return whole(false);
  return whole(true);
}

static Quantity applied(Operation operation, Quantity a, Quantity b) {
  switch (operation) {
  case OP_ADD: return sum(a, b);
  case OP_SUBTRACT: return sum(a, negated(b));
  case OP_MULTIPLY: return product(a, b);
  case OP_DIVIDE: return quotient(a, b);
  case OP_DIV: return floor_of(quotient(a, b));
  case OP_MOD: return remainder_of(a, b);
  case OP_POWER: return power(a, b);
  case OP_MIN: return extreme(OP_LESS, a, b);
  case OP_MAX: return extreme(OP_GREATER, a, b);
  case OP_GCD:
  case OP_XOR: return of_whole_numbers(operation, a, b);
  case OP_PRIME: return primality(a);
  case OP_EQUAL:
  case OP_UNEQUAL:
  case OP_LESS:
  case OP_AT_MOST:
  case OP_GREATER:
  case OP_AT_LEAST: return compared(operation, a, b);
  case OP_NEGATE: return negated(a);
  case OP_NOT:
  case OP_NUMBER:
  case OP_LETTER:
  case OP_AND:
  case OP_OR: break;
  }
  return b;
}

// `decisive` is the truth with which one side settles the whole, whatever is wrong with the other.
static Quantity either_side(const Expression *expression, bool decisive, const Stones *letters) {
  Quantity a = evaluate(expression->left, letters);
  if (a.kind == QUANTITY_EXACT && a.top == decisive)
    return a;
  Quantity b = evaluate(expression->right, letters);
  if (b.kind == QUANTITY_EXACT && b.top == decisive)
    return b;
  Quantity worse = a.kind > b.kind ? a : b;
  if (!is_unknown(worse))
    worse.top = decisive ? a.top || b.top : a.top && b.top;
  return worse;
}

Quantity evaluate(const Expression *expression, const Stones *letters) {
  Operation operation = expression->operation;
  if (operation == OP_NUMBER)
    return whole((int64_t)expression->number);
  if (operation == OP_LETTER)
    return whole((int64_t)letters[expression->number]);
  if (operation == OP_AND || operation == OP_OR)
    return either_side(expression, operation == OP_OR, letters);
  Quantity a = evaluate(expression->left, letters);
  if (operation == OP_NOT)
    return (Quantity){a.kind, !a.top, 1};
  Quantity b = expression->right ? evaluate(expression->right, letters) : a;
  if (a.kind == QUANTITY_UNDEFINED || b.kind == QUANTITY_UNDEFINED)
    return (Quantity){QUANTITY_UNDEFINED, operation == OP_UNEQUAL};
  if (is_unknown(a) || is_unknown(b))
    return a.kind > b.kind ? a : b;
  return applied(operation, a, b);
}
