#include "games/heap_game.h"

#include "base/text.h"

static void take(Listener *listener, Stones size, Stones stones) {
  listener->leave(listener, size - stones, IN_ONE_HEAP);
}

static void take_any(const HeapGame *game, Stones size, Listener *listener) {
  for (Stones stones = 1; stones <= size; stones++)
    take(listener, size, stones);
}

static void take_from_set(const HeapGame *game, Stones size, Listener *listener) {
  EACH (stones, game->takes)
    if (*stones <= size)
      take(listener, size, *stones);
}

static void take_square(const HeapGame *game, Stones size, Listener *listener) {
  for (Stones root = 1; root * root <= size; root++)
    take(listener, size, root * root);
}

static void take_power(const HeapGame *game, Stones size, Listener *listener) {
  for (Stones stones = 1; stones <= size; stones *= 2)
    take(listener, size, stones);
}

static void take_proper_divisor(const HeapGame *game, Stones size, Listener *listener) {
  Stones small = 1;
  for (; small * small < size; small++)
    if (size % small == 0)
      take(listener, size, small);
  for (; small > 1; small--) // each small divisor has a large partner
    if (size % small == 0 && small * small <= size)
      take(listener, size, size / small);
}

static void take_divisor(const HeapGame *game, Stones size, Listener *listener) {
  take_proper_divisor(game, size, listener);
  if (size)
    take(listener, size, size);
}

static void take_at_most_half(const HeapGame *game, Stones size, Listener *listener) {
  for (Stones stones = 1; stones <= size / 2; stones++)
    take(listener, size, stones);
}

static void take_at_least_half(const HeapGame *game, Stones size, Listener *listener) {
  for (Stones stones = size - size / 2; size && stones <= size; stones++)
    take(listener, size, stones);
}

// The digit at place k says how k stones may be taken. Its bits allow leaving none, one or two
// heaps.
static void follow_code(const HeapGame *game, Stones size, Listener *listener) {
  Stones stones = 0;
  for (const char *digit = game->code; *digit && stones <= size; digit++) {
    if (*digit == '.')
      continue;
    int bits = *digit - '0';
    Stones rest = size - stones++;
    if (bits & (rest ? 2 : 1))
      listener->leave(listener, rest, IN_ONE_HEAP);
    if (bits & 4)
      listener->leave(listener, rest, IN_TWO_HEAPS);
  }
}

static void take_or_split(const HeapGame *game, Stones size, Listener *listener) {
  listener->leave(listener, size, IN_TWO_HEAPS);
  take_any(game, size, listener);
}

static void split_unequally(const HeapGame *game, Stones size, Listener *listener) {
  listener->leave(listener, size, IN_UNEQUAL_HEAPS);
}

const GameKind game_kinds[] = {
    {"nim", "nim", take_any},
    {"take=", "take", take_from_set},
    {"take=squares", "squares", take_square},
    {"take=powers", "powers", take_power, .period = 3},
    {"take=divisors", "divisors", take_divisor},
    {"take=proper-divisors", "proper_divisors", take_proper_divisor},
    {"take=at-most-half", "at_most_half", take_at_most_half},
    {"take=at-least-half", "at_least_half", take_at_least_half},
    {"octal=", "octal", follow_code},
    {"kayles", "kayles", follow_code, "0.77"},
    {"dawson", "dawson", follow_code, "0.137"},
    {"lasker", "lasker", take_or_split},
    {"grundy", "grundy", split_unequally},
    {0},
};

HeapGame *heap_game_new(Arena *arena, const GameKind *kind) {
  HeapGame *game = NEW(arena, HeapGame, 1);
  *game = (HeapGame){kind, kind->name, .code = kind->code, .arena = arena};
  return game;
}

bool is_nim(const HeapGame *game) {
  return game->kind == game_kinds;
}

bool only_takes(const HeapGame *game) {
  return is_nim(game) || starts_with(game->name, "take=");
}

Stones full_range(const HeapGame *game) {
  return game->takes.count && LAST(game->takes) == game->takes.count ? game->takes.count : 0;
}

typedef struct {
  Listener listener;
  Arena *arena;
  HeapMove start;
  HeapMoves moves;
} Collector;

static void collect(Listener *listener, Stones rest, Parting parting) {
  Collector *collector = (Collector *)listener;
  HeapMove move = collector->start;
  if (parting == IN_ONE_HEAP) {
    move.leaves[1] = rest;
    PUSH(collector->arena, collector->moves, move);
    return;
  }
  for (Stones smaller = 1; smaller <= largest_smaller_part(rest, parting); smaller++) {
    move.leaves[0] = smaller;
    move.leaves[1] = rest - smaller;
    PUSH(collector->arena, collector->moves, move);
  }
}

Stones largest_smaller_part(Stones rest, Parting parting) {
  return parting == IN_UNEQUAL_HEAPS && rest ? (rest - 1) / 2 : rest / 2;
}

HeapMoves moves_from(Arena *arena, const HeapGame *game, size_t heap, Stones size) {
  Collector collector = {{collect}, arena, {heap, size}};
  game->kind->list_moves(game, size, &collector.listener);
  return collector.moves;
}

Stones taken_by(HeapMove move) {
  return move.from - move.leaves[0] - move.leaves[1];
}

Move as_move(HeapMove move) {
  assert(!move.leaves[0]);
  return (Move){move.heap, move.from, move.leaves[1]};
}

HeapMove as_heap_move(Move move) {
  return (HeapMove){move.heap, move.from, {0, move.to}};
}
