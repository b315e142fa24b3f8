// The games in which a move takes stones from a heap, and never splits it.
#include "games/game.h"

static void take_from_set(State heap, Visitor *visitor) {
  EACH (stones, heap.game->takes)
    if (*stones <= *heap.numbers)
      offer_heap(visitor, *heap.numbers - *stones);
}

static void take_square(State heap, Visitor *visitor) {
  for (Stones size = *heap.numbers, root = 1; root * root <= size; root++)
    offer_heap(visitor, size - root * root);
}

static void take_power(State heap, Visitor *visitor) {
  for (Stones size = *heap.numbers, stones = 1; stones <= size; stones *= 2)
    offer_heap(visitor, size - stones);
}

static void take_proper_divisor(State heap, Visitor *visitor) {
  Stones size = *heap.numbers, small = 1;
  for (; small * small < size; small++)
    if (size % small == 0)
      offer_heap(visitor, size - small);
  for (; small > 1; small--) // each small divisor has a large partner
    if (size % small == 0 && small * small <= size)
      offer_heap(visitor, size - size / small);
}

static void take_divisor(State heap, Visitor *visitor) {
  take_proper_divisor(heap, visitor);
  if (*heap.numbers)
    offer_heap(visitor, 0);
}

static void take_at_most_half(State heap, Visitor *visitor) {
  for (Stones size = *heap.numbers, stones = 1; stones <= size / 2; stones++)
    offer_heap(visitor, size - stones);
}

static void take_at_least_half(State heap, Visitor *visitor) {
  for (Stones size = *heap.numbers, stones = size - size / 2; size && stones <= size; stones++)
    offer_heap(visitor, size - stones);
}

const Game subtraction = {"take=", "games.take", take_from_set};
const Game squares = {"take=squares", "games.squares", take_square};
const Game powers = {"take=powers", "games.powers", take_power, .period = 3};
const Game divisors = {"take=divisors", "games.divisors", take_divisor, .has_formula = true};
const Game proper_divisors = {"take=proper-divisors", "games.proper_divisors", take_proper_divisor,
                              .has_formula = true};
const Game at_most_half = {"take=at-most-half", "games.at_most_half", take_at_most_half,
                           .has_formula = true};
const Game at_least_half = {"take=at-least-half", "games.at_least_half", take_at_least_half,
                            .has_formula = true};
