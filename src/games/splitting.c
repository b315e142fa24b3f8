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
  nim.each_move(heap, visitor);
}

static void split_unequally(State heap, Visitor *visitor) {
  offer_splits(visitor, *heap.numbers, IN_UNEQUAL_HEAPS);
}

const Game octal = {"octal=", "games.octal", follow_code};
const Game kayles = {"kayles", "games.kayles", follow_code, .code = "0.77"};
const Game dawson = {"dawson", "games.dawson", follow_code, .code = "0.137"};
const Game lasker = {"lasker", "games.lasker", take_or_split, .has_formula = true};
const Game grundy = {"grundy", "games.grundy", split_unequally};
