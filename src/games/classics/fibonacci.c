// Fibonacci Nim. The numbers are the heap, and the most that may be taken from it now.
#include "base/limits.h"
#include "games/classics/zeckendorf.h"
#include "games/game.h"

static Stones within(Stones most, Stones heap) {
  return most < heap ? most : heap;
}

static void offer_take(State heap, Visitor *visitor, Stones stones) {
  Stones rest = heap.numbers[0] - stones;
  offer_board(visitor, (Stones[]){rest, within(2 * stones, rest)}, (Hop){0, rest, stones});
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
  *hop = (Hop){0, after.numbers[0], before.numbers[0] - after.numbers[0]};
  return hop->pieces && hop->pieces <= before.numbers[1] &&
         after.numbers[1] == within(2 * hop->pieces, hop->to);
}

// One number alone is a heap at the start, or what a move leaves.
static const char *settle(Arena *arena, State *heap, const State *before) {
  if (heap->count > 2)
    return "error.fibonacci_numbers";
  Stones size = heap->numbers[0], *numbers = NEW(arena, Stones, 2);
  numbers[0] = size;
  numbers[1] = within(heap->count == 2                      ? heap->numbers[1]
                      : before && before->numbers[0] > size ? 2 * (before->numbers[0] - size)
                                                            : size - 1,
                      size);
  *heap = (State){heap->game, numbers, 2};
  return NULL;
}

static const Theorem theorem = {is_out_of_reach, NULL, allows_many, take_last_terms, hop_to};

const Game fibonacci = {
    "fibonacci",         "boards.fibonacci",  take_some, NOTATION_NUMBERS,    .numbers = 2,
    .usual = {1, 1, 60}, .theorem = &theorem, settle,    .is_unbounded = true};
