// A nim product, and what is asked about it. Facts only, as in a trace.
#pragma once

#include "games/position.h"

typedef enum { PRODUCT_ASKED, PRODUCT_CLAIMED, PRODUCT_WITH_X, PRODUCT_TABLE } ProductKind;

typedef struct {
  ProductKind kind;
  Numbers factors; // of a table, just its largest
  Stones stated;   // on the right of a claim or an equation
  size_t unknown;  // the place of x among the two factors
  // The engine adds these.
  Stones value;
  Numbers products; // of a table, row by row; of an equation, the known factor times 1, 2, 4, …
  bool is_abridged; // it needs more multiplications than are recorded
} Product;

typedef enum {
  BY_ZERO_OR_ONE,
  BY_LARGER_POWER, // F ⊗ x = F·x for a Fermat power F above x
  BY_SQUARE,       // F ⊗ F = 3F/2
  BY_OTHER_POWERS, // two powers of two that share no Fermat power
  BY_SHARED_POWER, // two that share one
  BY_DISTRIBUTING,
} ProductRule;

// It uses only those that come before it.
typedef struct {
  ProductRule rule;
  Stones a, b, value;
  Stones shared, rest; // the Fermat power, and the product of what is left of both factors
  Numbers terms;       // of distributing
  bool is_asked;       // and not just needed for one that is
} Multiplication;
