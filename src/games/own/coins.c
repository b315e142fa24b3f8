// A game of turning coins whose moves a user has written. The formulas are tried once for each
// place, and a row's moves follow from those of its heads.
#include "games/coins.h"

#include "games/own/letters.h"
#include "games/own/rulebook.h"
#include "games/shelf.h"

enum { MOST_OPERATIONS = 2 * MILLION }; // for one place

typedef struct {
  Sweep sweep;
  Arena *arena;
  Numbers sets;
  const char *fault;
} Trial;

static Stones coin_bit(Stones place) {
  return (Stones)1 << (place - 1);
}

static void give_up(Trial *trial, const char *fault) {
  trial->fault = fault;
  trial->sweep.is_stopped = true;
}

// A run may be empty, and so its start may be the head's own place and its end 0.
static Range places_allowed(const Sweep *sweep, size_t result) {
  const bool *starts_run = sweep->clause->starts_run;
  double head = (double)*sweep->state.numbers;
  return (Range){!(result && starts_run[result - 1]), head - !starts_run[result], true};
}

static bool name_no_coins(Sweep *sweep, const Range *results) {
  for (size_t i = 0; i < sweep->clause->result_count; i++) {
    Range allowed = places_allowed(sweep, i);
    if (results[i].high < allowed.low || results[i].low > allowed.high)
      return true;
  }
  return false;
}

// False if one of them is not before the head, or is named twice.
static bool name_coins(const Sweep *sweep, const Stones *places, Stones *set) {
  const Clause *clause = sweep->clause;
  for (size_t i = 0; i < clause->result_count; i += 1 + clause->starts_run[i]) {
    Stones first = places[i], last = places[i + clause->starts_run[i]];
    if (first > last + 1)
      return false;
    Stones run = coin_bit(last + 1) - coin_bit(first);
    if (*set & run)
      return false;
    *set |= run;
  }
  return true;
}

static void try_move(Sweep *sweep, const Stones *letters) {
  Trial *trial = (Trial *)sweep;
  const Clause *clause = sweep->clause;
  Quantity truth = {QUANTITY_EXACT, true};
  if (clause->condition)
    truth = evaluate(clause->condition, letters);
  if (!truth.top && !is_unknown(truth))
    return;
  bool is_exact = truth.kind == QUANTITY_EXACT;
  Stones places[MAX_PARTS] = {0}, set = coin_bit(*sweep->state.numbers);
  for (size_t i = 0; i < clause->result_count; i++) {
    Quantity result = evaluate(clause->results[i], letters);
    Range allowed = places_allowed(sweep, i);
    is_exact &= !is_unknown(result);
    if (!is_unknown(result) &&
        (result.kind || result.bottom != 1 || (double)result.top < allowed.low ||
         (double)result.top > allowed.high))
      return;
    places[i] = (Stones)result.top;
  }
  if (!is_exact)
    give_up(trial, "error.coins_inexact");
  else if (name_coins(sweep, places, &set))
    PUSH(trial->arena, trial->sets, set);
}

static Stones mex_of_sets(Arena *arena, Numbers sets, Numbers head_values) {
  bool *is_reached = NEW(arena, bool, sets.count + 1);
  EACH (set, sets) {
    Stones value = 0;
    for (size_t i = 0; i < head_values.count; i++)
      value ^= *set >> i & 1 ? head_values.items[i] : 0;
    if (value < sets.count)
      is_reached[value] = true;
  }
  return mex_of_marks(is_reached);
}

// Gives the key of what is wrong, or NULL.
static const char *add_place(Arena *scratch, const Game *game) {
  Memo *memo = game->memo;
  Stones place = memo->turnings->count + 1, most[MAX_RULE_NUMBERS + MAX_RULE_LETTERS];
  for (size_t i = 0; i < COUNT_OF(most); i++)
    most[i] = MAX_STONES;
  Trial trial = {{try_move, name_no_coins, {game, &place, 1}, .most_operations = MOST_OPERATIONS},
                 scratch};
  EACH (clause, game->rulebook->clauses) {
    trial.sweep.clause = clause;
    sweep_letters(&trial.sweep, most);
  }
  Numbers sets = as_set(scratch, trial.sets);
  if (trial.sweep.is_stopped || sets.count > MAX_TURNINGS)
    return trial.fault ? trial.fault : "error.many_turnings";
  sets = as_set(memo->arena, sets);
  Stones value = mex_of_sets(scratch, sets, memo->head_values);
  PUSH(memo->arena, *memo->turnings, sets);
  PUSH(memo->arena, memo->head_values, value);
  return NULL;
}

// Every row has been through this before anything is asked of it.
static const char *try_places(Arena *arena, State *row, const State *before) {
  const char *fault = settle_row(arena, row, before);
  while (!fault && row->game->memo->turnings->count < row->count) {
    Arena *scratch = arena_new();
    fault = add_place(scratch, row->game);
    arena_free(scratch);
  }
  return fault;
}

static void turn_set(Stones *coins, Stones set) {
  for (; set; set &= set - 1)
    coins[__builtin_ctzll(set)] ^= 1;
}

static void turn_by_rule(State row, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, row);
  for (size_t head = 1; head <= row.count; head++) {
    if (!row.numbers[head - 1])
      continue;
    EACH (set, row.game->memo->turnings->items[head - 1]) {
      turn_set(after, *set);
      offer_board(visitor, after, (Hop){head});
      turn_set(after, *set);
    }
  }
}

static Stones value_by_rule(const Game *game, Stones place) {
  assert(place <= game->memo->head_values.count);
  return game->memo->head_values.items[place - 1];
}

static Breach against_rule(Arena *arena, State row, Move attempt) {
  Breach breach = breach_of_row(arena, row, attempt);
  if (breach.key)
    return breach;
  return broken(arena, "breach.coins", LAST(coins_turned(arena, row, attempt)), 0);
}

static void reason_by_table(Reasoner *reasoner) {
  reason_by_heads(reasoner, "coins.values");
}

#define SAMPLE_RULE "{n -> none; n -> n - 1; n -> n - 2}"

static const Theorem theorem = {has_value_zero, reason_by_table, "coins",
                                "games statement induction sum remark",
                                "coins=" SAMPLE_RULE " THTHH"};

const Game own_coins_rules = {"coins=",
                              "THTHH",
                              NOTATION_COINS,
                              turn_by_rule,
                              against_rule,
                              {7, 9, 1},
                              {A_RULEBOOK, SAMPLE_RULE},
                              .settle = try_places,
                              .as_heaps = values_of_heads,
                              .head_value = value_by_rule,
                              &theorem};
