#include "oracle.h"

enum { BASE = 16, MOST_HEAPS = 5 };

Arena *arena;

int open_arena(void **state) {
  *state = arena = arena_new();
  return 0;
}

int close_arena(void **state) {
  (void)state;
  arena_free(arena);
  return 0;
}

// A position is a number with one digit for each heap.
static bool mover_wins(size_t code, Rule rule) {
  static signed char known[2][BASE * BASE * BASE * BASE * BASE];
  if (code == 0)
    return rule == RULE_MISERE;
  if (!known[rule][code]) {
    known[rule][code] = -1;
    for (size_t place = 1; place <= code; place *= BASE)
      for (size_t taken = 1; taken <= code / place % BASE; taken++)
        if (!mover_wins(code - taken * place, rule))
          known[rule][code] = 1;
  }
  return known[rule][code] > 0;
}

Player searched_winner(Position position) {
  size_t code = 0;
  assert_in_range(position.count, 0, MOST_HEAPS);
  for (size_t i = 0; i < position.count; i++) {
    assert_in_range(position.heaps[i], 0, BASE - 1);
    code = code * BASE + position.heaps[i];
  }
  return mover_wins(code, position.rule) ? PLAYER_FIRST : PLAYER_SECOND;
}

void assert_all_winning_moves(Position position, Moves moves) {
  size_t found = 0;
  for (size_t heap = 0; heap < position.count; heap++)
    for (Move move = {heap, position.heaps[heap], 0}; move.to < move.from; move.to++)
      if (searched_winner(after_move(arena, position, move)) == PLAYER_SECOND) {
        assert_true(found < moves.count);
        Move own = moves.items[found++];
        assert_true(own.heap == move.heap && own.from == move.from && own.to == move.to);
      }
  assert_int_equal(moves.count, found);
}

void for_small_positions(void (*check)(Position position)) {
  for (size_t count = 1, total = 8; count <= 4; count++, total *= 8)
    for (size_t code = 0; code < 2 * total; code++) {
      Stones heaps[4];
      for (size_t i = 0, rest = code; i < count; i++, rest /= 8)
        heaps[i] = rest % 8;
      check((Position){heaps, count, code < total ? RULE_NORMAL : RULE_MISERE});
      arena_free(arena);
      arena = arena_new();
    }
}
