// The games in which a move takes stones from a heap, and never splits it.
#include "base/text.h"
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

// `key` says why so many stones cannot be taken.
static Breach wrong_take(Arena *arena, const char *key, Move attempt) {
  if (attempt.parts.count > 1)
    return (Breach){"breach.split"};
  return broken(arena, key, taken_by(attempt), attempt.from);
}

static Breach not_in_set(Arena *arena, State heap, Move attempt) {
  Breach breach = wrong_take(arena, "breach.take", attempt);
  Buffer set = {.arena = arena};
  for (const char *at = strchr(heap.game->name, '=') + 1; *at; at++) {
    if (*at == '-')
      put(&set, "–");
    else
      put_format(&set, *at == ',' ? "%c " : "%c", *at);
  }
  breach.d = set.data;
  return breach;
}

static Breach no_square(Arena *arena, State heap, Move attempt) {
  return wrong_take(arena, "breach.square", attempt);
}

static Breach no_power(Arena *arena, State heap, Move attempt) {
  return wrong_take(arena, "breach.power", attempt);
}

static Breach no_divisor(Arena *arena, State heap, Move attempt) {
  return wrong_take(arena, attempt.to ? "breach.divisor" : "breach.whole", attempt);
}

static Breach over_half(Arena *arena, State heap, Move attempt) {
  return wrong_take(arena, "breach.over_half", attempt);
}

static Breach under_half(Arena *arena, State heap, Move attempt) {
  return wrong_take(arena, "breach.under_half", attempt);
}

#define ON_HEAPS(each_move, breach) NOTATION_HEAPS, each_move, breach, {1, 3, 30}

const Game subtraction_rules = {"take=", "10", ON_HEAPS(take_from_set, not_in_set), {A_SET, "1-3"}};
const Game squares_rules = {"take=squares", "11", ON_HEAPS(take_square, no_square)};
const Game powers_rules = {"take=powers", "10", ON_HEAPS(take_power, no_power), .period = 3};
const Game divisors_rules = {"take=divisors", "6 8", ON_HEAPS(take_divisor, no_divisor),
                             .has_formula = true};
const Game proper_divisors_rules = {"take=proper-divisors", "12",
                                    ON_HEAPS(take_proper_divisor, no_divisor), .has_formula = true};
const Game at_most_half_rules = {"take=at-most-half", "10", ON_HEAPS(take_at_most_half, over_half),
                                 .has_formula = true};
const Game at_least_half_rules = {"take=at-least-half", "5 9",
                                  ON_HEAPS(take_at_least_half, under_half), .has_formula = true};
