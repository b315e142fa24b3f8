#include "games/boards.h"

static Position with_number(Arena *arena, Position board, size_t place, Stones number) {
  return after_move(arena, board, (Move){place, board.heaps[place], number});
}

static Position odd_steps(Arena *arena, Position stairs) {
  size_t count = (stairs.count + 1) / 2;
  Stones *heaps = NEW(arena, Stones, count);
  for (size_t heap = 0; heap < count; heap++)
    heaps[heap] = stairs.heaps[2 * heap];
  return (Position){heaps, count, stairs.rule};
}

// A heap shrinks by a move from its own step, and grows by one from the step above.
static bool move_downstairs(Arena *arena, Position stairs, Move change, BoardMove *move) {
  bool grows = change.to > change.from;
  size_t place = 2 * change.heap + grows;
  Stones coins = grows ? change.to - change.from : change.from - change.to;
  if (place == stairs.count || coins > stairs.heaps[place])
    return false;
  Position after = with_number(arena, stairs, place, stairs.heaps[place] - coins);
  if (place)
    after = with_number(arena, after, place - 1, stairs.heaps[place - 1] + coins);
  *move = (BoardMove){place + 1, place, coins, after};
  return true;
}

static Position squares(Arena *arena, Position coins) {
  return coins;
}

static bool slide_coin(Arena *arena, Position coins, Move change, BoardMove *move) {
  *move = (BoardMove){change.from, change.to, 1, after_move(arena, coins, change)};
  return change.to < change.from;
}

static Position places_of_heads(Arena *arena, Position row) {
  LIST(Stones) places = {0};
  for (size_t place = 0; place < row.count; place++)
    if (row.heaps[place])
      PUSH(arena, places, place + 1);
  return (Position){places.items, places.count, row.rule};
}

// If the second coin shows H, it goes too: it would be one of two equal heaps.
static bool turn_coins(Arena *arena, Position row, Move change, BoardMove *move) {
  if (change.to > change.from)
    return false;
  Position after = with_number(arena, row, change.from - 1, 0);
  if (change.to)
    after = with_number(arena, after, change.to - 1, !row.heaps[change.to - 1]);
  *move = (BoardMove){change.from, change.to, 1, after};
  return true;
}

const Board boards[NUMBER_OF_BOARDS] = {
    {BOARD_STAIRCASE, "staircase", odd_steps, move_downstairs},
    {BOARD_NIMBLE, "nimble", squares, slide_coin},
    {BOARD_TURTLES, "turtles", places_of_heads, turn_coins},
};

const char *coin_letters(Arena *arena, Position row) {
  char *letters = NEW(arena, char, row.count + 1);
  for (size_t place = 0; place < row.count; place++)
    letters[place] = row.heaps[place] ? 'H' : 'T';
  return letters;
}
