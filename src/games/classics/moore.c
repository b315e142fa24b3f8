// Moore's Nim: a move takes from up to `reach` heaps. Together they are one board.
#include "base/limits.h"
#include "games/game.h"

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

static bool is_balanced(State heaps) {
  for (Stones column = 1; column <= MAX_GAME_HEAP; column *= 2) {
    size_t ones = 0;
    for (size_t heap = 0; heap < heaps.count; heap++)
      ones += (heaps.numbers[heap] & column) != 0;
    if (ones % (heaps.game->reach + 1))
      return false;
  }
  return true;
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

static const Theorem theorem = {is_balanced};

const Game moore = {"moore=",
                    "boards.moore",
                    take_from_several,
                    NOTATION_NUMBERS,
                    .usual = {3, 4, 9},
                    .theorem = &theorem,
                    settle};
