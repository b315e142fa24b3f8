// Chomp. The numbers are the rows' lengths, longest first; a hop is the row and the column of a
// bite.
#include "games/classics/chomp.h"

#include "base/limits.h"

#include <string.h>

static void bite(State bar, Visitor *visitor) {
  Stones after[MAX_GAME_HEAPS];
  memcpy(after, bar.numbers, bar.count * sizeof *after);
  for (size_t row = bar.count; row--;) {
    for (Stones left = bar.numbers[row]; left-- > !row;) {
      for (size_t later = row; later < bar.count && after[later] > left; later++)
        after[later] = left;
      offer_state(visitor, after, left ? bar.count : row, (Hop){row + 1, left + 1});
    }
    memcpy(after, bar.numbers, bar.count * sizeof *after);
  }
}

ChompShape chomp_shape(State bar) {
  if (bar.count == 1 || bar.numbers[1] == 1)
    return CHOMP_HOOK;
  if (bar.count == 2)
    return CHOMP_TWO_ROWS;
  return bar.numbers[0] == bar.count && bar.numbers[bar.count - 1] == bar.count ? CHOMP_SQUARE
                                                                                : CHOMP_OTHER;
}

static bool has_rule(State bar) {
  return chomp_shape(bar) != CHOMP_OTHER;
}

// From a square, any bite that leaves no hook loses: to the hook, or to strategy stealing.
static bool is_lost(State bar) {
  ChompShape shape = chomp_shape(bar);
  return shape == CHOMP_HOOK ? bar.numbers[0] == bar.count
                             : shape == CHOMP_TWO_ROWS && bar.numbers[0] == bar.numbers[1] + 1;
}

static const char *settle(Arena *arena, State *bar, const State *before) {
  for (size_t row = 1; row < bar->count; row++)
    if (bar->numbers[row] > bar->numbers[row - 1])
      return "error.chomp_rows";
  while (bar->count > 1 && !bar->numbers[bar->count - 1])
    bar->count--;
  return bar->numbers[0] ? NULL : "error.chomp_poison";
}

static const Theorem theorem = {is_lost, has_rule};

const Game chomp = {"chomp",          "boards.chomp",       bite,
                    NOTATION_NUMBERS, .usual = {2, 3, 5},   .theorem = &theorem,
                    settle,           .is_descending = true};
