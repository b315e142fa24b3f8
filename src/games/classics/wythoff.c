// Wythoff's game: two heaps, or a queen on her way to the corner. A hop's `to` is the heap that is
// taken from, or 0 for both.
#include "base/limits.h"
#include "games/classics/zeckendorf.h"
#include "games/theorem.h"

enum { BOTH, FIRST, SECOND };
enum { FEWEST_PAIRS = 5, MOST_PAIRS = 10 }; // that are listed

static void offer_take(State queen, Visitor *visitor, Stones heap, Stones stones) {
  Stones after[] = {queen.numbers[0] - (heap == SECOND ? 0 : stones),
                    queen.numbers[1] - (heap == FIRST ? 0 : stones)};
  offer_board(visitor, after, (Hop){0, heap});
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
  if (after.numbers[0] > before.numbers[0] || after.numbers[1] > before.numbers[1])
    return false;
  Stones first = before.numbers[0] - after.numbers[0];
  Stones second = before.numbers[1] - after.numbers[1];
  if (first && second) {
    *hop = (Hop){0, BOTH};
    return first == second;
  }
  *hop = (Hop){0, first ? FIRST : SECOND};
  return first || second;
}

static Breach uneven_take(Arena *arena, State queen, Move attempt) {
  const Stones *before = queen.numbers, *after = left_by(attempt).numbers;
  for (size_t heap = 0; heap < 2; heap++)
    if (after[heap] > before[heap])
      return broken(arena, "breach.heap_grows", before[heap], after[heap]);
  return broken(arena, "breach.wythoff", before[0] - after[0], before[1] - after[1]);
}

static Stones difference_of_pair_with(Stones size) {
  Stones partner = partner_of(size);
  return size < partner ? partner - size : size - partner;
}

// Where the queen would have to go if one heap stayed as it is.
static void keep_heap(Reasoner *r, size_t kept) {
  Stones size = r->board.numbers[kept], other = r->board.numbers[!kept], partner = partner_of(size);
  Stones target[2];
  target[kept] = size;
  target[!kept] = partner;
  INFER(r, partner < other ? "wythoff.keep_wins" : "wythoff.keep_fails", ONE("heap", kept + 1),
        ONE("size", size), ONE("partner", partner), ONE("index", difference_of_pair_with(size)),
        ONE("other", other), {"target", FACT_BOARD, {target, 2}});
}

// Those that the reasoning needs, and that are not among the `listed`.
static void compute_pairs(Reasoner *r, size_t listed, Stones difference, bool is_lost) {
  const Stones *sizes = r->board.numbers;
  Stones needed[] = {difference, difference_of_pair_with(sizes[0]),
                     difference_of_pair_with(sizes[1])};
  bool has_begun = false;
  for (size_t i = 0; i < (is_lost ? 1 : COUNT_OF(needed)); i++) {
    if (needed[i] < listed || (i == 2 && sizes[0] == sizes[1]))
      continue;
    if (!has_begun)
      INFER(r, "wythoff.beyond");
    has_begun = true;
    Stones lower = lower_of_pair(needed[i]), size = i ? sizes[i - 1] : 0;
    const char *by_size = size == lower ? "wythoff.as_smaller" : "wythoff.as_larger";
    INFER(r, i ? by_size : "wythoff.by_difference", ONE("difference", needed[i]), ONE("size", size),
          ONE("lower", lower), PAIR("pair", lower, lower + needed[i]));
  }
}

static void reason(Reasoner *r) {
  Stones a = r->board.numbers[0], b = r->board.numbers[1], least = a < b ? a : b;
  Stones difference = a + b - 2 * least, lower = lower_of_pair(difference);
  Numbers lowers = {0};
  while (lowers.count < MOST_PAIRS && (lowers.count < FEWEST_PAIRS || lowers.count <= difference ||
                                       LAST(lowers) < least + difference))
    PUSH(r->arena, lowers, lower_of_pair(lowers.count));
  INFER(r, "wythoff.corner");
  INFER(r, "wythoff.greedy", {"lower", FACT_LIST, lowers});
  INFER(r, "wythoff.golden");
  compute_pairs(r, lowers.count, difference, lower == least);
  INFER(r, lower == least ? "wythoff.lost" : "wythoff.won", ONE("difference", difference),
        PAIR("pair", lower, lower + difference));
  if (lower == least)
    return;
  keep_heap(r, 0);
  keep_heap(r, 1);
  INFER(r, lower < least ? "wythoff.both_wins" : "wythoff.both_fails",
        ONE("difference", difference), ONE("lower", lower), ONE("least", least),
        PAIR("target", a + lower - least, b + lower - least));
}

static const Vastness vastness = {is_far_out, move_queen_far, hop_to};
static const Theorem theorem = {is_pair,       reason,
                                "wythoff",     "pairs statement no_move move formula remark",
                                "wythoff 7 9", .vastness = &vastness};

const Game wythoff_rules = {"wythoff",          "7 9",      NOTATION_NUMBERS, move_queen,
                            uneven_take,        {2, 2, 14}, .numbers = 2,     .is_unbounded = true,
                            .theorem = &theorem};
