// The contract of a game. Every row of the table is held to it, under both rules.
#include "base/random.h"
#include "engine/engine.h"
#include "games/solve.h"
#include "games/table.h"
#include "notation/sum.h"
#include "notation/write.h"
#include "oracle.h"
#include "sweep.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 16 };

typedef struct {
  const char *position;
  bool mover_wins;
} Solved;

static Solved *known; // for each rule

static int forget_all(void **state) {
  open_arena(state);
  known = NEW(arena, Solved, 2 * (size_t)SLOTS);
  return 0;
}
#define SEARCHING(name) cmocka_unit_test_setup_teardown(name, forget_all, close_arena)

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
    Change change = change_between(arena, position, other);
    assert_int_equal(change.fault == FAULT_NONE, is_reached(position, other));
    assert_true(change.fault != FAULT_NOT_ALLOWED || change.breach.key);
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

static void a_row_leaves_nothing_out(void **state) {
  for (const Game *const *row = games; *row; row++) {
    const Game *game = *row;
    assert_true(game->name && game->example && game->each_move && game->breach);
    const char *example =
        arena_format(arena, "%s %s", example_name(arena, game->name), game->example);
    assert_true(mover_wins(read_text(&(Shelf){arena}, example, RULE_NORMAL)));
  }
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

// Wythoff's game without its theorem.
static void a_game_is_solved_from_its_moves_alone(void **state) {
  Shelf shelf = {arena};
  const Game *game = shelve(&shelf, (Game){"queen", "1 1", NOTATION_NUMBERS, move_queen});
  for (Stones code = 0; code < 144; code++) {
    Stones a = code % 6, b = code / 6 % 6;
    State states[] = {{game, (Stones[]){a, b}, 2}, {shelve(&shelf, nim_rules), (Stones[]){2}, 1}};
    Position position = sum_of(arena, (States){states, 1 + code / 36 % 2}, (Rule)(code / 72));
    assert_true(can_solve(position));
    check_winner(&shelf, position);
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
  const Game *game =
      shelve(&(Shelf){arena}, (Game){"swap", "1 1", NOTATION_NUMBERS, swap_or_shrink});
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
                                     SEARCHING(winners_agree_with_the_search),
                                     SEARCHING(values_agree_with_the_search),
                                     SEARCHING(a_row_leaves_nothing_out),
                                     SEARCHING(a_game_is_solved_from_its_moves_alone),
                                     TEST(a_game_that_need_not_end_is_refused)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
