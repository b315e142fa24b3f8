// Wythoff's game: two heaps, or a queen on her way to the corner. A hop's `to` is the heap that is
// taken from, or 0 for both.
#include "base/limits.h"
#include "games/classics/zeckendorf.h"
#include "games/game.h"

enum { BOTH, FIRST, SECOND };

static void offer_take(State queen, Visitor *visitor, Stones heap, Stones stones) {
  Stones after[] = {queen.numbers[0] - (heap == SECOND ? 0 : stones),
                    queen.numbers[1] - (heap == FIRST ? 0 : stones)};
  offer_board(visitor, after, (Hop){0, heap, stones});
}

static Stones most_from(State queen, Stones heap) {
  Stones a = queen.numbers[0], b = queen.numbers[1];
  return heap == FIRST || (heap == BOTH && a < b) ? a : b;
}

static const Stones ways[] = {FIRST, SECOND, BOTH};

static void move_queen(State queen, Visitor *visitor) {
  for (size_t way = 0; way < COUNT_OF(ways); way++)
    for (Stones stones = 1; stones <= most_from(queen, ways[way]); stones++)
      offer_take(queen, visitor, ways[way], stones);
}

static bool is_pair(State queen) {
  return partner_of(queen.numbers[0]) == queen.numbers[1];
}

static bool is_far_out(State queen) {
  return queen.numbers[0] + queen.numbers[1] > MAX_GAME_HEAP;
}

// In each way: to a pair, if it meets one, and as far as it goes.
static void move_queen_far(State queen, Visitor *visitor) {
  Stones a = queen.numbers[0], b = queen.numbers[1];
  Stones stops[] = {partner_of(b), partner_of(a), lower_of_pair(a < b ? b - a : a - b)};
  for (size_t way = 0; way < COUNT_OF(ways); way++) {
    Stones most = most_from(queen, ways[way]);
    if (stops[way] && stops[way] < most)
      offer_take(queen, visitor, ways[way], most - stops[way]);
    if (most)
      offer_take(queen, visitor, ways[way], most);
  }
}

static bool hop_to(State before, State after, Hop *hop) {
  Stones first = before.numbers[0] - after.numbers[0],
         second = before.numbers[1] - after.numbers[1];
  *hop = (Hop){0, !second ? FIRST : !first ? SECOND : BOTH, first ? first : second};
  return first <= before.numbers[0] && second <= before.numbers[1] && hop->pieces &&
         (hop->to || first == second);
}

static const Theorem theorem = {is_pair, NULL, is_far_out, move_queen_far, hop_to};

const Game wythoff = {"wythoff",    "boards.wythoff",    move_queen,          NOTATION_NUMBERS,
                      .numbers = 2, .usual = {2, 2, 14}, .theorem = &theorem, .is_unbounded = true};
