// The expressions of a user's rule. Their arithmetic is exact, in fractions.
#pragma once

#include "games/position.h"

typedef enum {
  OP_NUMBER,
  OP_LETTER,
  OP_NEGATE,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_DIV,
  OP_MOD,
  OP_POWER,
  OP_MIN,
  OP_MAX,
  OP_GCD,
  OP_XOR,
  OP_EQUAL, // the operations from here on give a condition, as 1 or 0
  OP_UNEQUAL,
  OP_LESS,
  OP_AT_MOST,
  OP_GREATER,
  OP_AT_LEAST,
  OP_PRIME,
  OP_NOT,
  OP_AND,
  OP_OR,
} Operation;

typedef struct Expression Expression;
struct Expression {
  Operation operation;
  const Expression *left, *right;
  Stones number; // or the place of a letter
};

typedef enum {
  QUANTITY_EXACT,
  QUANTITY_HUGE,      // too large to hold, but its sign is known: n - 2^k is then simply negative
  QUANTITY_UNDEFINED, // after a division by zero, or the gcd or xor of a fraction
  QUANTITY_OVERFLOW,  // these two have a value, which is unknown
  QUANTITY_ROOT,
} QuantityKind;

// Of a huge one, only the sign of `top` counts. Of an undefined condition, `top` is what it comes
// to if what has no value is taken to be equal to nothing.
typedef struct {
  QuantityKind kind;
  int64_t top, bottom; // in lowest terms
} Quantity;

Stones common_divisor(Stones a, Stones b);

bool is_condition(const Expression *expression);
bool is_unknown(Quantity quantity);
Quantity evaluate(const Expression *expression, const Stones *letters);
