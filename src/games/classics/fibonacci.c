// Fibonacci Nim. The numbers are the heap, and the most that may be taken from it now.
#include "base/limits.h"
#include "games/classics/zeckendorf.h"
#include "games/theorem.h"

static Stones within(Stones most, Stones heap) {
  return most < heap ? most : heap;
}

static void offer_take(State heap, Visitor *visitor, Stones stones) {
  Stones rest = heap.numbers[0] - stones;
  offer_board(visitor, (Stones[]){rest, within(2 * stones, rest)}, (Hop){0, rest});
}

static void take_some(State heap, Visitor *visitor) {
  for (Stones stones = 1; stones <= heap.numbers[1]; stones++)
    offer_take(heap, visitor, stones);
}

static bool is_out_of_reach(State heap) {
  return !heap.numbers[0] || smallest_term(heap.numbers[0]) > heap.numbers[1];
}

static bool allows_many(State heap) {
  return heap.numbers[1] > MAX_GAME_HEAP;
}

// Only the last terms together can be a winning take.
static void take_last_terms(State heap, Visitor *visitor) {
  Numbers terms = terms_of(visitor->arena, heap.numbers[0]);
  for (Stones stones = 0; terms.count && (stones += terms.items[--terms.count]) < heap.numbers[1];)
    offer_take(heap, visitor, stones);
  offer_take(heap, visitor, heap.numbers[1]);
}

static bool hop_to(State before, State after, Hop *hop) {
  Stones rest = after.numbers[0], taken = before.numbers[0] - rest;
  *hop = (Hop){0, rest};
  return taken && taken <= before.numbers[1] && after.numbers[1] == within(2 * taken, rest);
}

static Breach wrong_take(Arena *arena, State heap, Move attempt) {
  Stones rest = left_by(attempt).numbers[0], taken = heap.numbers[0] - rest;
  if (rest >= heap.numbers[0])
    return (Breach){"breach.nothing_taken"};
  if (taken > heap.numbers[1])
    return broken(arena, "breach.over_limit", taken, heap.numbers[1]);
  return broken(arena, "breach.new_limit", taken, within(2 * taken, rest));
}

// One number alone is a heap at the start, or what a move leaves.
static Stones limit_of(State typed, const State *before) {
  Stones size = typed.numbers[0];
  if (typed.count == 2)
    return typed.numbers[1];
  return before && before->numbers[0] > size ? 2 * (before->numbers[0] - size) : size - 1;
}

static const char *settle(Arena *arena, State *heap, const State *before) {
  if (heap->count > 2)
    return "error.fibonacci_numbers";
  Stones *numbers = NEW(arena, Stones, 2);
  numbers[0] = heap->numbers[0];
  numbers[1] = within(limit_of(*heap, before), numbers[0]);
  *heap = (State){heap->game, numbers, 2};
  return NULL;
}

// `kept` of the terms stay.
static void try_taking(Reasoner *r, Numbers terms, size_t kept, Stones take) {
  Stones next = kept ? terms.items[kept - 1] : 0;
  const char *name = next > 2 * take ? "fibonacci.take_wins" : "fibonacci.take_fails";
  INFER(r, kept ? name : "fibonacci.take_all", ONE("take", take), ONE("next", next),
        ONE("reach", 2 * take), {"terms", FACT_TERMS, {terms.items + kept, terms.count - kept}});
}

static void reason(Reasoner *r) {
  Stones heap = r->board.numbers[0], most = r->board.numbers[1], take = 0;
  Numbers terms = terms_of(r->arena, heap);
  INFER(r, terms.count > 1 ? "fibonacci.sum" : "fibonacci.single", ONE("size", heap),
        {"terms", FACT_TERMS, terms});
  INFER(r, "fibonacci.theorem");
  INFER(r, LAST(terms) <= most ? "fibonacci.won" : "fibonacci.lost", ONE("term", LAST(terms)),
        ONE("most", most));
  if (LAST(terms) <= most)
    INFER(r, "fibonacci.tails");
  for (size_t kept = terms.count; kept-- && (take += terms.items[kept]) <= most;)
    try_taking(r, terms, kept, take);
}

static const Vastness vastness = {allows_many, take_last_terms, hop_to};
static const Theorem theorem = {is_out_of_reach, reason,
                                "fibonacci",     "terms statement take reply end remark",
                                "fibonacci 20",  .vastness = &vastness};

const Game fibonacci_rules = {
    "fibonacci",  "20",   NOTATION_NUMBERS,     take_some,          wrong_take, {1, 1, 60},
    .numbers = 2, settle, .is_unbounded = true, .theorem = &theorem};
