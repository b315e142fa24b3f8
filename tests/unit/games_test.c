// The contract of a game. Every row of the table is held to it, under both rules.
#include "base/random.h"
#include "command/setting.h"
#include "engine/engine.h"
#include "games/own/network.h"
#include "games/table.h"
#include "narrate/games/looks.h"
#include "narrate/narrate.h"
#include "notation/sum.h"
#include "oracle.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 16, LARGEST_HEAP = 9, LARGEST_ON_BOARD = 3 };

typedef struct {
  const char *position;
  bool mover_wins;
} Solved;

static Solved *known; // for each rule

static Moves all_moves(Position position) {
  Moves all = {0};
  for (size_t heap = 0; heap < position.states.count; heap++) {
    Moves moves = moves_from(arena, state_at(position, heap), heap);
    EACH (move, moves)
      PUSH(arena, all, *move);
  }
  return all;
}

// The same in whatever order the states stand.
static const char *key_of_sum(Position position) {
  Strings parts = {0};
  EACH (state, position.states)
    if (!is_empty_heap(*state))
      PUSH(arena, parts, typed_position(arena, sum_of(arena, (States){state, 1}, position.rule)));
  SORT(parts, compare_strings);
  Buffer key = {.arena = arena};
  EACH (part, parts)
    put_format(&key, "%s+", *part);
  return buffer_text(&key);
}

// Plays out the tree of `each_move`, with no values, no XOR and nothing of games/search.c.
static bool mover_wins(Position position) {
  const char *text = key_of_sum(position);
  Solved *slot = &known[(size_t)position.rule * SLOTS + hash_bytes(text, strlen(text)) % SLOTS];
  if (slot->position && same(slot->position, text))
    return slot->mover_wins;
  Moves moves = all_moves(position);
  bool wins = !moves.count && position.rule == RULE_MISERE;
  EACH (move, moves)
    wins = wins || !mover_wins(after_move(arena, position, *move));
  *slot = (Solved){text, wins};
  return wins;
}

static Position read_text(Shelf *shelf, const char *text, Rule rule) {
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

// The small states of a game, as they are typed.
static Strings states_of(const Game *game) {
  const char *name = example_name(arena, game->name);
  Report report = report_new(arena);
  Span typed = span_of(NULL, name);
  const Game *row;
  assert_true(read_game_name(&(Shelf){arena}, &typed, &row, &report));
  Strings texts = {0};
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

typedef void (*Check)(Shelf *shelf, Position position);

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

static void for_every_game(Check check) {
  static const Game own[] = {
      {"moves={n -> k | n - k if 2*k < n; n -> n - 3}"},
      {"moves={n -> n + k if k <= 2 and n + k <= 9}"},
      {"moves={a, b -> k, a - k if 0 < k < a; a, b -> k, b - k if 0 < k < b}"},
      {"moore=1"}};
  known = NEW(arena, Solved, 2 * (size_t)SLOTS);
  for (const Game *const *row = games; *row; row++)
    for_states_of(*row, check);
  for (size_t i = 0; i < COUNT_OF(own); i++)
    for_states_of(&own[i], check);
}

static void assert_reads_as(const char *text, Position before, Position after) {
  Report report = report_new(arena);
  Position read;
  assert_true(read_after(arena, span_of(NULL, text), before, &read, &report));
  assert_string_equal(typed_position(arena, read), typed_position(arena, after));
}

static void check_notation(Shelf *shelf, Position position) {
  const char *text = typed_position(arena, position);
  assert_string_equal(typed_position(arena, read_text(shelf, text, position.rule)), text);
  Moves moves = all_moves(position);
  EACH (move, moves) {
    Position after = after_move(arena, position, *move);
    assert_reads_as(typed_position(arena, after), position, after);
    assert_reads_as(shown_numbers(arena, after), position, after);
  }
}

static void what_is_written_is_read(void **state) {
  for_every_game(check_notation);
}

static bool is_reached(Position position, Position other) {
  Moves moves = all_moves(position);
  EACH (move, moves)
    if (state_count(after_move(arena, position, *move)) == 1 &&
        is_same_state(state_at(after_move(arena, position, *move), 0), state_at(other, 0)))
      return true;
  return false;
}

static void check_moves(Shelf *shelf, Position position) {
  Moves moves = all_moves(position);
  assert_int_equal(can_move(position), moves.count > 0);
  EACH (move, moves) {
    assert_true(is_legal(position, *move));
    assert_int_equal(change_between(arena, position, after_move(arena, position, *move)).fault,
                     FAULT_NONE);
  }
  Strings others = position.states.count == 1 ? states_of(sole_game(position)) : (Strings){0};
  EACH (text, others) {
    Position other = read_text(shelf, *text, position.rule);
    assert_int_equal(change_between(arena, position, other).fault == FAULT_NONE,
                     is_reached(position, other));
  }
}

static void a_change_is_a_move_just_if_the_game_offers_it(void **state) {
  for_every_game(check_moves);
}

static void check_winner(Shelf *shelf, Position position) {
  Moves moves = all_moves(position), winning = winning_moves(arena, position);
  size_t count = 0;
  assert_int_equal(winner_of(position) == PLAYER_FIRST, mover_wins(position));
  EACH (move, moves) {
    bool wins = !mover_wins(after_move(arena, position, *move));
    assert_int_equal(has_move(winning, *move), wins);
    assert_int_equal(trace_move(arena, position, *move)->holds, wins);
    count += wins;
  }
  assert_int_equal(winning.count, count);
  assert_int_equal(trace_playout(arena, position, (Moves){0})->winner, winner_of(position));
  assert_int_equal(trace_graph(arena, position)->winner, winner_of(position));
}

static void winners_agree_with_the_search(void **state) {
  for_every_game(check_winner);
}

// By definition, the value is the heap of Nim beside which the position is lost.
static void check_value(Shelf *shelf, Position position) {
  if (position.rule == RULE_MISERE)
    return;
  assert_true(can_value(position));
  Decimal value = decimal(nim_sum(grundy_values_of(arena, position)));
  const char *beside =
      arena_format(arena, "%s + nim %s", typed_position(arena, position), value.digits);
  assert_false(mover_wins(read_text(shelf, beside, RULE_NORMAL)));
}

static void values_agree_with_the_search(void **state) {
  for_every_game(check_value);
}

static const Catalog *catalogs[2];

static bool has_spot(const Canvas *canvas, int id) {
  EACH (spot, canvas->spots)
    if (spot->id == id)
      return true;
  return id == NO_SPOT;
}

// No two moves share their spots, unless they leave the same.
static void check_spots(Narrator *n, State state) {
  Canvas canvas = new_canvas(n);
  Moves moves = draw_to_point_at(&canvas, state) ? moves_from(arena, state, 0) : (Moves){0};
  EACH (move, moves) {
    Picks picks = picks_of(arena, state, *move);
    assert_true(picks.count || is_general(state.game)); // some of whose moves are typed
    EACH (pick, picks) {
      assert_true(has_spot(&canvas, pick->first) && has_spot(&canvas, pick->second));
      for (const Move *other = moves.items; other < move; other++) {
        Picks others = picks_of(arena, state, *other);
        EACH (taken, others)
          assert_true(memcmp(taken, pick, sizeof *pick) != 0 || has_move((Moves){move, 1}, *other));
      }
    }
  }
}

// A sentence that the wording lacks would abort.
static void check_telling(Shelf *shelf, Position position) {
  static size_t turn;
  NarratorOptions options = usual_options(arena, catalogs[turn++ / 2 % 2]);
  Moves moves = all_moves(position);
  const Trace *trace = trace_explanation(arena, position);
  assert_true(narrate(arena, &options, DOCUMENT_EXPLAIN, trace)->body->children.count > 1);
  narrate(arena, &options, DOCUMENT_GAME, trace_playout(arena, position, (Moves){0}));
  if (moves.count)
    narrate(arena, &options, DOCUMENT_CHECK, trace_move(arena, position, *moves.items));
  check_spots(narrator_new(arena, &options, trace), state_at(position, 0));
}

static void load_catalogs(void) {
  Workspace *workspace = workspace_new(arena);
  catalogs[0] = catalog_for(&workspace->catalogs, "cs");
  catalogs[1] = catalog_for(&workspace->catalogs, "en");
}

static void every_game_can_be_told_and_pointed_at(void **state) {
  load_catalogs();
  for_every_game(check_telling);
}

static void move_queen(State queen, Visitor *visitor) {
  Stones a = queen.numbers[0], b = queen.numbers[1];
  for (Stones steps = 1; steps <= a || steps <= b; steps++) {
    if (steps <= a)
      offer_board(visitor, (Stones[]){a - steps, b}, (Hop){0});
    if (steps <= b)
      offer_board(visitor, (Stones[]){a, b - steps}, (Hop){0});
    if (steps <= a && steps <= b)
      offer_board(visitor, (Stones[]){a - steps, b - steps}, (Hop){0});
  }
}

// Wythoff's game, which borrows Nim's name and rule from the wording.
static void a_game_needs_only_its_moves(void **state) {
  Shelf shelf = {arena};
  const Game *game = shelve(&shelf, (Game){"queen", nim.key, move_queen, NOTATION_NUMBERS});
  known = NEW(arena, Solved, 2 * (size_t)SLOTS);
  load_catalogs();
  for (Stones code = 0; code < 144; code++) {
    Stones a = code % 6, b = code / 6 % 6;
    State states[] = {{game, (Stones[]){a, b}, 2}, {shelve(&shelf, nim), (Stones[]){2}, 1}};
    Position position = sum_of(arena, (States){states, 1 + code / 36 % 2}, (Rule)(code / 72));
    assert_true(can_solve(position));
    check_winner(&shelf, position);
    check_telling(&shelf, position);
    if (code < 36) // (0, 0), (1, 2) and (3, 5) are lost
      assert_int_equal(winner_of(position) == PLAYER_SECOND, !code || a * b == 2 || a * b == 15);
  }
}

static void swap_or_shrink(State pair, Visitor *visitor) {
  Stones a = pair.numbers[0], b = pair.numbers[1];
  if (a)
    offer_board(visitor, (Stones[]){a - 1, b}, (Hop){0});
  if (a > b + 1 || b > a + 1)
    offer_board(visitor, (Stones[]){b, a}, (Hop){0});
}

static void a_game_that_need_not_end_is_refused(void **state) {
  const Game *game = shelve(&(Shelf){arena}, (Game){"swap", "", swap_or_shrink, NOTATION_NUMBERS});
  Position ends = sum_of(arena, (States){&(State){game, (Stones[]){1, 1}, 2}, 1}, RULE_NORMAL);
  Position circles = sum_of(arena, (States){&(State){game, (Stones[]){3, 0}, 2}, 1}, RULE_NORMAL);
  Report report = report_new(arena);
  assert_true(check_solvable(ends, NOWHERE, &report));
  assert_int_equal(winner_of(ends), PLAYER_FIRST);
  assert_false(check_solvable(circles, NOWHERE, &report));
  assert_non_null(strstr(report.first_cause, "(3, 0) → (0, 3) → (3, 0)"));
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(what_is_written_is_read),
                                     TEST(a_change_is_a_move_just_if_the_game_offers_it),
                                     TEST(winners_agree_with_the_search),
                                     TEST(values_agree_with_the_search),
                                     TEST(every_game_can_be_told_and_pointed_at),
                                     TEST(a_game_needs_only_its_moves),
                                     TEST(a_game_that_need_not_end_is_refused)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
