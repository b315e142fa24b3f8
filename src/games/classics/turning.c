// Mock Turtles and Ruler. A hop names the rightmost coin that is turned, and one more or 0.
#include "games/coins.h"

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
        offer_board(visitor, after, (Hop){head, second});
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
static Stones odious_number(const Game *game, Stones place) {
  Stones even = 2 * (place - 1);
  return even + !__builtin_parityll(even);
}

static Stones largest_power_in(const Game *game, Stones place) {
  return place & -place;
}

static Breach over_three_coins(Arena *arena, State row, Move attempt) {
  Breach breach = breach_of_row(arena, row, attempt);
  if (breach.key)
    return breach;
  return broken(arena, "breach.many_coins", coins_turned(arena, row, attempt).count, 3);
}

static Breach gap_in_run(Arena *arena, State row, Move attempt) {
  Breach breach = breach_of_row(arena, row, attempt);
  if (breach.key)
    return breach;
  const Stones *place = coins_turned(arena, row, attempt).items;
  while (place[1] == *place + 1)
    place++;
  return broken(arena, "breach.ruler", *place + 1, 0);
}

static void reason_by_odious_numbers(Reasoner *reasoner) {
  reason_by_heads(reasoner, "mock_turtles.values");
}

static void reason_by_powers(Reasoner *reasoner) {
  reason_by_heads(reasoner, "ruler.values");
}

static const Theorem of_mock_turtles = {has_value_zero, reason_by_odious_numbers, "mock-turtles",
                                        "numbers statement sum induction even remark",
                                        "mock-turtles TTHTHHTTH"};
static const Theorem of_ruler = {has_value_zero, reason_by_powers, "ruler",
                                 "weights statement sum runs distinct induction remark",
                                 "ruler THTHHTH"};

const Game mock_turtles_rules = {"mock-turtles",
                                 "TTHTH",
                                 NOTATION_COINS,
                                 turn_up_to_three,
                                 over_three_coins,
                                 {6, 8, 1},
                                 .settle = settle_row,
                                 .as_heaps = values_of_heads,
                                 .head_value = odious_number,
                                 &of_mock_turtles};
const Game ruler_rules = {"ruler",
                          "THTHH",
                          NOTATION_COINS,
                          turn_run,
                          gap_in_run,
                          {7, 9, 1},
                          .settle = settle_row,
                          .as_heaps = values_of_heads,
                          .head_value = largest_power_in,
                          &of_ruler};
