// Moore's Nim: a move takes from up to `reach` heaps. Together they are one board.
#include "base/limits.h"
#include "games/theorem.h"

static void take_from(Visitor *visitor, Stones *heaps, size_t first, size_t more) {
  for (size_t heap = first; heap < visitor->state.count; heap++) {
    while (heaps[heap]) {
      heaps[heap]--;
      offer_board(visitor, heaps, (Hop){0});
      if (more)
        take_from(visitor, heaps, heap + 1, more - 1);
    }
    heaps[heap] = visitor->state.numbers[heap];
  }
}

static void take_from_several(State heaps, Visitor *visitor) {
  take_from(visitor, copy_numbers(visitor->arena, heaps), 0, heaps.game->reach - 1);
}

static Stones ones_in(State heaps, Stones column) {
  Stones ones = 0;
  for (size_t heap = 0; heap < heaps.count; heap++)
    ones += (heaps.numbers[heap] & column) != 0;
  return ones;
}

static bool is_balanced(State heaps) {
  for (Stones column = 1; column <= MAX_GAME_HEAP; column *= 2)
    if (ones_in(heaps, column) % (heaps.game->reach + 1))
      return false;
  return true;
}

static Breach too_many_heaps(Arena *arena, State heaps, Move attempt) {
  State after = left_by(attempt);
  if (after.count != heaps.count)
    return broken(arena, "breach.heap_count", heaps.count, 0);
  size_t changed = 0;
  for (size_t heap = 0; heap < heaps.count; heap++) {
    if (after.numbers[heap] > heaps.numbers[heap])
      return broken(arena, "breach.heap_grows", heaps.numbers[heap], after.numbers[heap]);
    changed += after.numbers[heap] != heaps.numbers[heap];
  }
  return broken(arena, "breach.moore", changed, heaps.game->reach);
}

// To find every winning move, all moves are tried.
static const char *settle(Arena *arena, State *heaps, const State *before) {
  double ways[MAX_GAME_HEAPS + 1] = {1}, moves = 0; // to change so many heaps
  for (size_t heap = 0; heap < heaps->count; heap++)
    for (size_t changed = heaps->game->reach; changed; changed--)
      ways[changed] += ways[changed - 1] * (double)heaps->numbers[heap];
  for (size_t changed = 1; changed <= heaps->game->reach; changed++)
    moves += ways[changed];
  return moves > MAX_STATE_MOVES ? "error.many_moves" : NULL;
}

static Stones highest_column(State heaps) {
  Position numbers = {heaps.numbers, heaps.count};
  Stones column = 1;
  while (2 * column <= heaps.numbers[census_of(numbers).largest])
    column *= 2;
  return column;
}

static Numbers ones_from(Arena *arena, State heaps, Stones highest) {
  Numbers ones = {0};
  for (Stones column = highest; column; column /= 2)
    PUSH(arena, ones, ones_in(heaps, column));
  return ones;
}

static void mend_column(Reasoner *r, State after, Stones column) {
  static const char *const names[2][2] = {{"moore.keep", "moore.set"},
                                          {"moore.clear", "moore.swap"}};
  Numbers cleared = {0}, set = {0};
  for (size_t heap = 0; heap < after.count; heap++) {
    if (r->board.numbers[heap] & ~after.numbers[heap] & column)
      PUSH(r->arena, cleared, heap + 1);
    if (after.numbers[heap] & ~r->board.numbers[heap] & column)
      PUSH(r->arena, set, heap + 1);
  }
  INFER(r, names[cleared.count > 0][set.count > 0], ONE("column", column),
        ONE("before", ones_in(r->board, column)), ONE("after", ones_in(after, column)),
        ONE("n", cleared.count + set.count), {"cleared", FACT_LIST, cleared},
        {"set", FACT_LIST, set});
}

static void reason(Reasoner *r) {
  size_t reach = r->board.game->reach;
  Stones highest = highest_column(r->board);
  Numbers faulty = {0};
  for (Stones column = highest; column; column /= 2)
    if (ones_in(r->board, column) % (reach + 1))
      PUSH(r->arena, faulty, column);
  Fact modulus = ONE("modulus", reach + 1);
  INFER(r, "moore.columns", BOARD("heaps", r->board),
        {"ones", FACT_LIST, ones_from(r->arena, r->board, highest)}, modulus);
  INFER(r, "moore.theorem", ONE("reach", reach), modulus);
  INFER(r, faulty.count ? "moore.won" : "moore.lost", ONE("n", faulty.count),
        {"columns", FACT_LIST, faulty}, modulus);
  if (!faulty.count)
    return;
  State after = left_by(*r->winning_moves.items);
  INFER(r, "moore.method", ONE("reach", reach));
  for (Stones column = highest; column; column /= 2)
    mend_column(r, after, column);
  INFER(r, "moore.after", BOARD("heaps", after),
        {"ones", FACT_LIST, ones_from(r->arena, after, highest)}, modulus);
  if (r->winning_moves.count > 1)
    INFER(r, "moore.others");
}

static const Theorem theorem = {is_balanced, reason, "moore",
                                "game statement no_move move cases remark", "moore=2 4 8 9"};

const Game moore_rules = {"moore=",          "5 7 9",          NOTATION_NUMBERS,
                          take_from_several, too_many_heaps,   {3, 4, 9},
                          {A_NUMBER, "2"},   .settle = settle, .theorem = &theorem};
