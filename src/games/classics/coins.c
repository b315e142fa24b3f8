// Mock Turtles and Ruler. A row of coins is worth as much as its heads, each in a row of its own.
// A hop names the coins that are turned from the right: `from`, `to` and `pieces`, or 0.
#include "base/limits.h"
#include "games/game.h"

static void turn_up_to_three(State row, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, row);
  for (size_t head = 1; head <= row.count; head++) {
    if (!row.numbers[head - 1])
      continue;
    after[head - 1] = 0;
    offer_board(visitor, after, (Hop){head});
    for (size_t second = head - 1; second; second--) {
      after[second - 1] ^= 1;
      offer_board(visitor, after, (Hop){head, second});
      for (size_t third = second - 1; third; third--) {
        after[third - 1] ^= 1;
        offer_board(visitor, after, (Hop){head, second, third});
        after[third - 1] ^= 1;
      }
      after[second - 1] ^= 1;
    }
    after[head - 1] = 1;
  }
}

static void turn_run(State row, Visitor *visitor) {
  for (size_t head = 1; head <= row.count; head++) {
    Stones *after = copy_numbers(visitor->arena, row);
    for (size_t first = head; first && row.numbers[head - 1]; first--) {
      after[first - 1] ^= 1;
      offer_board(visitor, after, (Hop){head, first == head ? 0 : first});
    }
  }
}

// Of the numbers with an odd count of binary ones: 1, 2, 4, 7, 8, …
static Stones odious_number(Stones place) {
  Stones even = 2 * (place - 1);
  return even + !__builtin_parityll(even);
}

static Stones largest_power_in(Stones place) {
  return place & -place;
}

static Position values_of_heads(Arena *arena, State row, Stones (*value_at)(Stones place)) {
  Numbers values = {0};
  for (size_t place = 1; place <= row.count; place++)
    if (row.numbers[place - 1])
      PUSH(arena, values, value_at(place));
  return (Position){values.items, values.count};
}

static Position mock_heads(Arena *arena, State row) {
  return values_of_heads(arena, row, odious_number);
}

static Position ruler_heads(Arena *arena, State row) {
  return values_of_heads(arena, row, largest_power_in);
}

static bool has_sum_zero(State row) {
  Stones (*value_at)(Stones) = row.game->as_heaps == mock_heads ? odious_number : largest_power_in;
  Stones sum = 0;
  for (size_t place = 1; place <= row.count; place++)
    sum ^= row.numbers[place - 1] ? value_at(place) : 0;
  return !sum;
}

static const char *settle(Arena *arena, State *row, const State *before) {
  return row->count > MAX_COINS_IN_ROW ? "error.long_row" : NULL;
}

static const Theorem theorem = {has_sum_zero};

const Game mock_turtles = {
    "mock-turtles",     "boards.mock_turtles",  turn_up_to_three,    NOTATION_COINS,
    .usual = {6, 8, 1}, .as_heaps = mock_heads, .theorem = &theorem, settle};
const Game ruler = {"ruler",
                    "boards.ruler",
                    turn_run,
                    NOTATION_COINS,
                    .usual = {7, 9, 1},
                    .as_heaps = ruler_heads,
                    .theorem = &theorem,
                    settle};
