// The games in which a heap may fall in two.
#include "games/game.h"

// The digit at place k says how k stones may be taken. Its bits allow leaving none, one or two
// heaps.
static void follow_code(State heap, Visitor *visitor) {
  Stones size = *heap.numbers, stones = 0;
  for (const char *digit = heap.game->code; *digit && stones <= size; digit++) {
    if (*digit == '.')
      continue;
    int bits = *digit - '0';
    Stones rest = size - stones++;
    if (bits & (rest ? 2 : 1))
      offer_heap(visitor, rest);
    if (bits & 4)
      offer_splits(visitor, rest, IN_TWO_HEAPS);
  }
}

static void take_or_split(State heap, Visitor *visitor) {
  offer_splits(visitor, *heap.numbers, IN_TWO_HEAPS);
  nim_rules.each_move(heap, visitor);
}

static void split_unequally(State heap, Visitor *visitor) {
  offer_splits(visitor, *heap.numbers, IN_UNEQUAL_HEAPS);
}

static Breach against_code(Arena *arena, State heap, Move attempt) {
  Stones heaps_left = attempt.to ? attempt.parts.count : 0;
  return broken(arena, "breach.octal", taken_by(attempt), heaps_left);
}

static Breach wrong_pins(Arena *arena, State row, Move attempt) {
  return broken(arena, "breach.kayles", taken_by(attempt), 0);
}

static Breach wrong_squares(Arena *arena, State row, Move attempt) {
  return broken(arena, "breach.dawson", taken_by(attempt), 0);
}

static Breach takes_and_splits(Arena *arena, State heap, Move attempt) {
  return (Breach){"breach.lasker"};
}

static Breach no_unequal_split(Arena *arena, State heap, Move attempt) {
  return (Breach){taken_by(attempt) ? "breach.grundy_takes" : "breach.grundy_equal"};
}

#define ON_HEAPS(each_move, breach) NOTATION_HEAPS, each_move, breach, {1, 3, 12}, .splits = true

const Game octal_rules = {"octal=", "4 7", ON_HEAPS(follow_code, against_code),
                          .parameter = {A_CODE, "0.07"}};
const Game kayles_rules = {"kayles", "1 11", ON_HEAPS(follow_code, wrong_pins), .code = "0.77"};
const Game dawson_rules = {"dawson", "7", ON_HEAPS(follow_code, wrong_squares), .code = "0.137"};
const Game lasker_rules = {"lasker", "2 5 7", ON_HEAPS(take_or_split, takes_and_splits),
                           .has_formula = true, .is_rising = true};
const Game grundy_rules = {"grundy", "8", ON_HEAPS(split_unequally, no_unequal_split)};
