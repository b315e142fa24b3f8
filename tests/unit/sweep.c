#include "sweep.h"

#include "games/moves.h"
#include "games/own/network.h"
#include "games/solve.h"
#include "games/table.h"
#include "notation/sum.h"
#include "notation/write.h"
#include "oracle.h"

enum { LARGEST_HEAP = 9, LARGEST_ON_BOARD = 3 };

Moves all_moves(Position position) {
  Moves all = {0};
  for (size_t heap = 0; heap < position.states.count; heap++) {
    Moves moves = moves_from(arena, state_at(position, heap), heap);
    EACH (move, moves)
      PUSH(arena, all, *move);
  }
  return all;
}

Position read_text(Shelf *shelf, const char *text, Rule rule) {
  Report report = report_new(arena);
  Position position;
  assert_true(read_sum(shelf, span_of(NULL, text), rule, &position, &report));
  assert_true(can_play(position));
  return position;
}

static bool can_be_read(const char *text) {
  Report report = report_new(arena);
  return read_sum(&(Shelf){arena}, span_of(NULL, text), RULE_NORMAL, &(Position){0}, &report);
}

// Each, and what its first move leaves.
static Strings invented_states(const Game *game) {
  Random random = random_seeded("sweep", game->name);
  Strings texts = {0};
  for (size_t round = 0; round < 12; round++) {
    size_t size = game->usual.fewest - 1 - (game->usual.fewest > 3 ? round % 4 : 0);
    State board = game->invent(arena, game, size, &random);
    assert_true(!game->settle || !game->settle(arena, &board, NULL));
    Position position = sum_of(arena, (States){&board, 1}, RULE_NORMAL);
    PUSH(arena, texts, typed_position(arena, position));
    Moves moves = all_moves(position);
    assert(moves.count);
    PUSH(arena, texts, typed_position(arena, after_move(arena, position, *moves.items)));
  }
  return texts;
}

Strings states_of(const Game *game) {
  const char *name = example_name(arena, game->name);
  Report report = report_new(arena);
  Span typed = span_of(NULL, name);
  const Game *row;
  assert_true(read_game_name(&(Shelf){arena}, &typed, &row, &report));
  Strings texts = {0};
  if (row->invent)
    return invented_states(row);
  for (size_t i = 0; row->network && i < row->network->vertices.count; i++)
    PUSH(arena, texts, arena_format(arena, "%s %s", name, row->network->vertices.items[i].name));
  for (unsigned size = 0; stands_apart(row) && !row->network && size <= LARGEST_HEAP; size++)
    PUSH(arena, texts, arena_format(arena, "%s %u", name, size));
  bool has_coins = row->notation == NOTATION_COINS;
  size_t base = has_coins ? 2 : LARGEST_ON_BOARD + 1, total = 1;
  size_t count = row->numbers ? row->numbers : has_coins ? 5 : 3;
  for (size_t i = 0; i < count; i++)
    total *= base;
  for (size_t code = 0; !stands_apart(row) && code < total; code++) {
    Buffer text = {.arena = arena};
    put(&text, name);
    for (size_t i = 0, rest = code; i < count; i++, rest /= base)
      put_format(&text, " %c", (has_coins ? "TH" : "0123456789")[rest % base]);
    if (can_be_read(text.data)) // as rows of Chomp that grow cannot
      PUSH(arena, texts, text.data);
  }
  assert_true(texts.count > 3);
  return texts;
}

// Each state alone; and some of them twice, and beside a heap of another game.
static void for_states_of(const Game *game, Check check) {
  Shelf shelf = {arena};
  Strings states = states_of(game);
  for (Rule rule = RULE_NORMAL; rule <= RULE_MISERE; rule++)
    for (size_t i = 0; i < states.count; i++) {
      check(&shelf, read_text(&shelf, states.items[i], rule));
      const char *other = i % 2 ? states.items[i % 3 + 1] : "kayles 3";
      if (i % (states.count / 5 + 2) == 1)
        check(&shelf,
              read_text(&shelf, arena_format(arena, "%s + %s", states.items[i], other), rule));
    }
}

void for_every_game(Check check) {
  static const Game own[] = {
      {"moves={n -> k | n - k if 2*k < n; n -> n - 3}"},
      {"moves={n -> n + k if k <= 2 and n + k <= 9}"},
      {"moves={a, b -> k, a - k if 0 < k < a; a, b -> k, b - k if 0 < k < b}"},
      {"moves={n -> 1 | k | n - k - 2 if 1 <= k and gcd(k, n) = 1; n -> min(n, 3) xor 1 if n > 3}"},
      {"coins={n -> j | k if j < k}"},
      {"turtles times coins={n -> k..n - 1}"},
      {"moore=1"}};
  for (const Game *const *row = games; *row; row++)
    for_states_of(*row, check);
  for (size_t i = 0; i < COUNT_OF(own); i++)
    for_states_of(&own[i], check);
}
