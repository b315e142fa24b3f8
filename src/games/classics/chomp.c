// Chomp. The numbers are the rows' lengths, longest first; a hop is the row and the column of a
// bite.
#include "base/limits.h"
#include "games/theorem.h"

#include <string.h>

// The shapes that have a rule. A hook is one row and one column; a single row counts as one.
typedef enum { CHOMP_OTHER, CHOMP_TWO_ROWS, CHOMP_HOOK, CHOMP_SQUARE } ChompShape;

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

static ChompShape chomp_shape(State bar) {
  if (bar.count == 1 || bar.numbers[1] == 1)
    return CHOMP_HOOK;
  if (bar.count == 2)
    return CHOMP_TWO_ROWS;
  bool is_square = bar.numbers[0] == bar.count && bar.numbers[bar.count - 1] == bar.count;
  return is_square ? CHOMP_SQUARE : CHOMP_OTHER;
}

static bool has_rule(State bar) {
  return chomp_shape(bar) != CHOMP_OTHER;
}

// From a square, any bite that leaves no hook loses: to the hook, or to strategy stealing.
static bool is_lost(State bar) {
  ChompShape shape = chomp_shape(bar);
  if (shape == CHOMP_HOOK)
    return bar.numbers[0] == bar.count;
  return shape == CHOMP_TWO_ROWS && bar.numbers[0] == bar.numbers[1] + 1;
}

static const char *settle(Arena *arena, State *bar, const State *before) {
  for (size_t row = 1; row < bar->count; row++)
    if (bar->numbers[row] > bar->numbers[row - 1])
      return "error.chomp_rows";
  while (bar->count > 1 && !bar->numbers[bar->count - 1])
    bar->count--;
  return bar->numbers[0] ? NULL : "error.chomp_poison";
}

static Stones length_of(State bar, size_t row) {
  return row < bar.count ? bar.numbers[row] : 0;
}

static Breach no_bite(Arena *arena, State bar, Move attempt) {
  State after = left_by(attempt);
  for (size_t row = 0; row < after.count; row++)
    if (after.numbers[row] > length_of(bar, row))
      return broken(arena, "breach.chomp_grows", row + 1, 0);
  size_t row = 0; // of the bite
  while (length_of(after, row) == length_of(bar, row))
    row++;
  return broken(arena, "breach.chomp", row + 1, length_of(after, row));
}

static void reason_about_hook(Reasoner *r) {
  Stones row = r->board.numbers[0] - 1, column = r->board.count - 1;
  const char *name = row == column ? "chomp.hook_lost" : "chomp.hook_won";
  INFER(r, row && column ? name : "chomp.line", ONE("row", row), ONE("column", column));
}

static void reason_about_two_rows(Reasoner *r) {
  Stones first = r->board.numbers[0], second = r->board.numbers[1];
  const char *name = first == second ? "chomp.rows_equal" : "chomp.rows_won";
  INFER(r, "chomp.two_rows");
  INFER(r, is_lost(r->board) ? "chomp.rows_lost" : name, ONE("first", first), ONE("second", second),
        ONE("wanted", second + 1));
}

static void reason(Reasoner *r) {
  const Stones *rows = r->board.numbers;
  switch (chomp_shape(r->board)) {
  case CHOMP_HOOK: reason_about_hook(r); break;
  case CHOMP_TWO_ROWS: reason_about_two_rows(r); break;
  case CHOMP_SQUARE: INFER(r, "chomp.square", ONE("arm", rows[0] - 1)); break;
  case CHOMP_OTHER:
    if (rows[0] == rows[r->board.count - 1])
      INFER(r, "chomp.stealing");
    break;
  }
}

static const Theorem theorem = {
    is_lost, reason, "chomp", "statement corner steal remark", "chomp 4 4 4", .covers = has_rule};

const Game chomp_rules = {"chomp",
                          "4 4 3",
                          NOTATION_NUMBERS,
                          bite,
                          no_bite,
                          {2, 3, 5},
                          .settle = settle,
                          .is_descending = true,
                          .theorem = &theorem};
