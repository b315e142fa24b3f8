// The nim product as a teacher works it: by distributing, and by the rules of Fermat powers.
#include "engine/parts.h"
#include "games/nimber.h"

#include <string.h>

enum { MOST_WORKED = 24 };

// A power of two is the product of the Fermat powers that the bits of its exponent stand for.
static Stones largest_shared_power(Stones a, Stones b) {
  int both = __builtin_ctzll(a) & __builtin_ctzll(b), exponent = 1;
  while (2 * exponent <= both)
    exponent *= 2;
  return both ? (Stones)1 << exponent : 0;
}

static ProductRule rule_for(Stones a, Stones b) {
  Stones larger = a > b ? a : b;
  if (a < 2 || b < 2)
    return BY_ZERO_OR_ONE;
  if (is_fermat_power(larger))
    return a == b ? BY_SQUARE : BY_LARGER_POWER;
  if (a & (a - 1) || b & (b - 1))
    return BY_DISTRIBUTING;
  return largest_shared_power(a, b) ? BY_SHARED_POWER : BY_OTHER_POWERS;
}

static bool is_worked(const Trace *trace, Stones a, Stones b) {
  EACH_STEP (step, trace, STEP_MULTIPLICATION) {
    const Multiplication *done = step->multiplication;
    if ((done->a == a && done->b == b) || (done->a == b && done->b == a))
      return true;
  }
  return false;
}

static Stones multiply(Arena *arena, Trace *trace, Product *product, Stones a, Stones b,
                       bool is_asked) {
  Multiplication own = {rule_for(a, b), a, b, nim_product(a, b), .is_asked = is_asked};
  if (!is_asked && (own.rule == BY_ZERO_OR_ONE || product->is_abridged || is_worked(trace, a, b)))
    return own.value;
  if (own.rule == BY_SHARED_POWER) {
    own.shared = largest_shared_power(a, b);
    own.rest = multiply(arena, trace, product, a / own.shared, b / own.shared, false);
    Stones square = multiply(arena, trace, product, own.shared, own.shared, false);
    multiply(arena, trace, product, square, own.rest, false);
  }
  if (own.rule == BY_DISTRIBUTING) {
    Numbers firsts = powers_of_two_in(arena, a), seconds = powers_of_two_in(arena, b);
    EACH (first, firsts)
      EACH (second, seconds) {
        Stones term = multiply(arena, trace, product, *first, *second, false);
        PUSH(arena, own.terms, term);
      }
  }
  product->is_abridged |= !is_asked && trace->steps.count > MOST_WORKED;
  if (is_asked || !product->is_abridged)
    record_step(arena, trace,
                (Step){STEP_MULTIPLICATION,
                       .multiplication = memcpy(NEW(arena, Multiplication, 1), &own, sizeof own)});
  return own.value;
}

// Below a Fermat power F the numbers are a field, so the inverse of a is its power F − 2.
static Stones quotient_of(Stones result, Stones divisor) {
  for (Stones rest = fermat_power_above(divisor) - 2; rest; rest /= 2) {
    result = rest % 2 ? nim_product(result, divisor) : result;
    divisor = nim_product(divisor, divisor);
  }
  return result;
}

static void find_factor(Arena *arena, Product *product) {
  Stones known = product->factors.items[!product->unknown];
  product->factors.items[product->unknown] = quotient_of(product->stated, known);
  for (Stones power = 1; power < fermat_power_above(known | product->stated); power *= 2)
    PUSH(arena, product->products, nim_product(known, power));
}

static void fill_table(Arena *arena, Product *product) {
  for (Stones a = 0; a <= *product->factors.items; a++)
    for (Stones b = 0; b <= *product->factors.items; b++)
      PUSH(arena, product->products, nim_product(a, b));
}

const Trace *trace_product(Arena *arena, Product question) {
  Trace *trace = blank_trace(arena, (Position){question.factors.items, question.factors.count});
  Product *product = memcpy(NEW(arena, Product, 1), &question, sizeof question);
  trace->product = product;
  if (product->kind == PRODUCT_WITH_X)
    find_factor(arena, product);
  if (product->kind == PRODUCT_TABLE)
    fill_table(arena, product);
  record_step(arena, trace, (Step){STEP_PRODUCT});
  product->value = *product->factors.items;
  for (size_t i = 1; i < product->factors.count; i++)
    product->value =
        multiply(arena, trace, product, product->value, product->factors.items[i], true);
  trace->holds = product->value == product->stated;
  return trace;
}
