#include "engine/audit.h"

#include "engine/law_proof.h"
#include "games/coins.h"
#include "games/sizes.h"
#include "games/solve.h"

#include <string.h>

// Unless a bound is given, the audit stops at a round one once its searches have tried so many
// moves. Past the second limit it stops anyway, and that much arithmetic takes about a second.
enum { QUICK_MOVES = 8000, MOST_OPERATIONS = 40 * MILLION };

static Stones largest_of(const Stones *letters, size_t count) {
  return letters[census_of((Position){letters, count}).largest];
}

bool next_in_shell(Stones *letters, size_t count, Stones largest, bool is_first) {
  if (is_first)
    memset(letters, 0, count * sizeof *letters);
  size_t place = count;
  while (!is_first && place && letters[place - 1] == largest)
    letters[--place] = 0;
  if (!is_first && !place)
    return false;
  letters[place - 1] += !is_first;
  if (largest_of(letters, count) < largest)
    letters[count - 1] = largest;
  return true;
}

static bool add_states(Arena *arena, Summand summand, const Stones *letters, States *states) {
  const Game *game = summand.game;
  State board = {game, letters, summand.letters};
  board.numbers = copy_numbers(arena, board);
  if (game->notation == NOTATION_COINS && !*letters)
    return false;
  if (game->notation == NOTATION_COINS)
    board = single_head(arena, game, *letters);
  if (game->settle && game->settle(arena, &board, NULL))
    return false;
  for (size_t i = 0; i < (stands_apart(game) ? summand.letters : 1); i++)
    PUSH(arena, *states, stands_apart(game) ? (State){game, &board.numbers[i], 1} : board);
  return true;
}

static Quantity limit_at(const Law *law, const Stones *letters) {
  return law->clause.condition ? evaluate(law->clause.condition, letters)
                               : (Quantity){QUANTITY_EXACT, true, 1};
}

bool position_in_law(Arena *arena, const Law *law, const Stones *letters, Position *position) {
  Quantity limit = limit_at(law, letters);
  if (limit.kind == QUANTITY_EXACT && !limit.top)
    return false;
  States states = {0};
  EACH (summand, law->summands) {
    if (!add_states(arena, *summand, letters, &states))
      return false;
    letters += summand->letters;
  }
  *position = sum_of(arena, states, law->rule);
  return true;
}

bool is_within_law(const Law *law, Position position) {
  size_t count = law->clause.letters.count;
  Stones letters[MAX_RULE_NUMBERS] = {0};
  if (is_row_of_coins(position)) {
    *letters = census_of(position).largest + 1;
    return census_of(position).ones == 1 && limit_at(law, letters).top;
  }
  if (position.count > count)
    return false;
  memcpy(letters, position.heaps, position.count * sizeof *letters);
  return limit_at(law, letters).top;
}

Position as_solved(Position position) {
  if (sole_game(position) && sole_game(position)->takes_any)
    position.states = (States){0};
  return position;
}

static bool can_label_in(const Law *law, Position position) {
  EACH (state, position.states)
    if (!is_size_within_limit(state->game, law->rule, largest_of(state->numbers, state->count)))
      return false;
  if (is_plain_nim(as_solved(position)))
    return true;
  return (law->kind == LAW_OF_VALUE ? can_value(position) : can_solve(position)) &&
         !has_outgrown_searches(position);
}

Stones label_in_law(const Law *law, Position position) {
  if (law->kind != LAW_OF_VALUE)
    return winner_of(as_solved(position)) == PLAYER_FIRST;
  Stones value = 0;
  EACH (state, position.states)
    value ^= value_of(*state);
  return value;
}

static bool agrees(const Law *law, Quantity claimed, Stones label) {
  if (law->kind == LAW_OF_P)
    return claimed.top == !label;
  return claimed.bottom == 1 && claimed.top == (int64_t)label;
}

static Stones total_of(const Stones *letters, size_t count) {
  return census_of((Position){letters, count}).stones;
}

// By their sum, and then by the first that differs.
static bool is_less(const Stones *letters, Numbers other) {
  Stones total = total_of(letters, other.count), other_total = total_of(other.items, other.count);
  for (size_t i = 0; total == other_total && i < other.count; i++)
    if (letters[i] != other.items[i])
      return letters[i] < other.items[i];
  return total < other_total;
}

static AuditStatus try_position(Arena *arena, Audit *audit, const Stones *letters) {
  const Law *law = &audit->law;
  Arena *scratch = arena_new();
  AuditStatus status = AUDIT_DONE;
  Position position;
  if (position_in_law(scratch, law, letters, &position)) {
    Quantity claimed = evaluate(*law->clause.results, letters);
    if (claimed.kind || limit_at(law, letters).kind)
      status = AUDIT_NO_VALUE;
    else if (!can_label_in(law, position))
      status = AUDIT_UNSOLVED;
    Stones label = status ? 0 : label_in_law(law, position);
    audit->positions += !status;
    if (status ? audit->holds : !agrees(law, claimed, label)) {
      size_t count = law->clause.letters.count;
      audit->letters = (Numbers){copy_numbers(arena, (State){NULL, letters, count}), count};
      position_in_law(arena, law, letters, &audit->position);
      audit->claimed = claimed;
      audit->label = label;
      audit->holds = status != AUDIT_DONE;
    }
  }
  arena_free(scratch);
  return status;
}

static size_t moves_searched(const Law *law) {
  size_t moves = law->summands.items->game->memo->sums->moves;
  EACH (summand, law->summands) {
    const Memo *memo = summand->game->memo;
    moves += memo->states[law->rule].moves;
    EACH (sets, *memo->turnings)
      moves += sets->count;
  }
  return moves;
}

static bool is_round(Stones bound) {
  return bound <= 10 || (bound <= 100 && bound % 10 == 0) || bound % 100 == 0;
}

// By the number of letters: how far it goes unless a search is slow, and how far even then.
static const struct {
  Stones usual, least;
} bounds[MAX_RULE_NUMBERS + 1] = {{0}, {1000, 100}, {40, 20}, {15, 7}, {7, 4}, {5, 3}, {3, 2}};

// A row of coins, or a user's rule for one, may end before the bound does.
static bool has_shell(const Law *law, Stones largest) {
  const Game *game = law->summands.items->game;
  if (game->notation != NOTATION_COINS || !largest)
    return true;
  Arena *scratch = arena_new();
  bool is_settled = largest <= MAX_COINS_IN_ROW &&
                    add_states(scratch, *law->summands.items, &largest, &(States){0});
  arena_free(scratch);
  return is_settled;
}

static AuditStatus try_shell(Arena *arena, Audit *audit, Stones largest, size_t *tried) {
  const Clause *clause = &audit->law.clause;
  Stones letters[MAX_RULE_NUMBERS];
  if (!has_shell(&audit->law, largest) || moves_searched(&audit->law) > MAX_SEARCH_MOVES / 2)
    return AUDIT_TOO_LARGE;
  for (bool is_first = true; next_in_shell(letters, clause->letters.count, largest, is_first);
       is_first = false) {
    if (++*tried > MAX_LAW_POSITIONS || *tried * clause->cost > MOST_OPERATIONS)
      return AUDIT_TOO_LARGE;
    if (!audit->holds && !is_less(letters, audit->letters))
      continue;
    AuditStatus status = try_position(arena, audit, letters);
    if (status)
      return status;
  }
  return AUDIT_DONE;
}

// Whether all that went wrong is that the positions have grown too large.
static bool has_outgrown(const Audit *audit) {
  EACH (summand, audit->law.summands) {
    const Search *failed = failed_search(summand->game);
    if (failed && failed->status != SEARCH_TOO_LARGE)
      return false;
  }
  return audit->status == AUDIT_TOO_LARGE || audit->status == AUDIT_UNSOLVED;
}

static bool has_done_enough(const Audit *audit, bool is_usual) {
  Stones bound = audit->checked_up_to;
  if (!audit->holds) // a later shell may still have a counterexample of a smaller sum
    return bound >= total_of(audit->letters.items, audit->letters.count);
  return is_usual && audit->positions && is_round(bound) &&
         bound >= bounds[audit->law.clause.letters.count].least &&
         moves_searched(&audit->law) > QUICK_MOVES;
}

const Audit *audit_law(Arena *arena, Law law, Stones bound) {
  Audit *audit = NEW(arena, Audit, 1);
  *audit = (Audit){law, .holds = true};
  bool is_usual = bound == USUAL_BOUND;
  size_t tried = 0;
  for (Stones largest = 0; largest <= (is_usual ? bounds[law.clause.letters.count].usual : bound);
       largest++) {
    audit->status = try_shell(arena, audit, largest, &tried);
    if (audit->status)
      break;
    audit->checked_up_to = largest;
    if (has_done_enough(audit, is_usual))
      break;
  }
  if (!audit->holds || (is_usual && audit->checked_up_to && has_outgrown(audit)))
    audit->status = AUDIT_DONE;
  if (!audit->status && !audit->positions)
    audit->status = AUDIT_EMPTY;
  if (!audit->status && audit->holds)
    look_for_proof(audit);
  return audit;
}
