#include "games/own/rulebook.h"

#include <stdlib.h>
#include <string.h>

enum { OPERATIONS_AS_MOVE = 5, SORTED_AS_MOVES = 3 };

// What a move leaves. With `splits`, two parts, the smaller first.
typedef struct {
  Stones distance; // from the position
  Stones splits;
  Stones numbers[MAX_RULE_NUMBERS];
} Outcome;

typedef struct {
  Visitor *visitor;
  State state;
  Stones top; // of a free letter
  Stones letters[MAX_RULE_NUMBERS + MAX_RULE_LETTERS];
  LIST(Outcome) outcomes;
} Trial;

// The nearest first. Any further order will do, so long as equal ones meet.
static int compare_outcomes(const void *a, const void *b) {
  const Outcome *first = a, *second = b;
  if (first->distance != second->distance)
    return first->distance < second->distance ? -1 : 1;
  for (size_t i = 0; i < MAX_RULE_NUMBERS; i++)
    if (first->numbers[i] != second->numbers[i])
      return first->numbers[i] < second->numbers[i] ? -1 : 1;
  return (int)first->splits - (int)second->splits;
}

static bool holds(Trial *trial, const Expression *condition) {
  Quantity truth = evaluate(condition, trial->letters);
  if (truth.kind == QUANTITY_OVERFLOW)
    trial->visitor->trouble = SEARCH_OVERFLOW;
  return truth.kind == QUANTITY_EXACT && truth.top;
}

// A result that is too large matters only if the move exists.
static void try_clause(Trial *trial, const Clause *clause) {
  if (clause->condition && !holds(trial, clause->condition))
    return;
  Outcome outcome = {.splits = clause->splits};
  bool overflows = false;
  for (size_t i = 0; i < trial->state.count + clause->splits; i++) {
    Quantity result = evaluate(clause->results[i], trial->letters);
    if (result.kind == QUANTITY_UNDEFINED || result.top < 0 || result.bottom > 1)
      return;
    overflows |= result.kind != QUANTITY_EXACT || (Stones)result.top > MAX_STONES;
    Stones before = trial->state.numbers[clause->splits ? 0 : i], after = (Stones)result.top;
    outcome.numbers[i] = after;
    outcome.distance += before > after ? before - after : after - before;
  }
  if (clause->splits && outcome.numbers[0] > outcome.numbers[1])
    outcome = (Outcome){outcome.distance, true, {outcome.numbers[1], outcome.numbers[0]}};
  if (overflows)
    trial->visitor->trouble = SEARCH_OVERFLOW;
  else if (trial->outcomes.count == MAX_STATE_MOVES)
    trial->visitor->trouble = SEARCH_TOO_LARGE;
  else if (outcome.distance || clause->splits)
    PUSH(trial->visitor->arena, trial->outcomes, outcome);
}

static void try_letters(Trial *trial, const Clause *clause, size_t letter) {
  if (letter == clause->free_letters) {
    try_clause(trial, clause);
    return;
  }
  for (Stones value = 1; value <= trial->top && !trial->visitor->trouble; value++) {
    trial->letters[trial->state.count + letter] = value;
    try_letters(trial, clause, letter + 1);
  }
}

static double cost_of(const Rulebook *rulebook, Stones top) {
  double all = 0;
  EACH (clause, rulebook->clauses) {
    double cost = (double)clause->cost;
    for (size_t letter = 0; letter < clause->free_letters; letter++)
      cost *= (double)top;
    all += cost;
  }
  return all / OPERATIONS_AS_MOVE;
}

static void put_in_order(Trial *trial) {
  for (size_t i = 1; i < trial->outcomes.count; i++)
    if (compare_outcomes(&trial->outcomes.items[i - 1], &trial->outcomes.items[i]) > 0) {
      SORT(trial->outcomes, compare_outcomes);
      trial->visitor->effort += SORTED_AS_MOVES * trial->outcomes.count;
      return;
    }
}

static void follow_rules(State state, Visitor *visitor) {
  const Rulebook *rulebook = state.game->rulebook;
  Trial trial = {visitor, state, rulebook->largest};
  for (size_t i = 0; i < state.count; i++) {
    trial.letters[i] = state.numbers[i];
    trial.top = state.numbers[i] > trial.top ? state.numbers[i] : trial.top;
  }
  double cost = cost_of(rulebook, trial.top);
  if (cost > MAX_SEARCH_MOVES / 4.0) {
    visitor->trouble = SEARCH_TOO_LARGE;
    return;
  }
  visitor->effort += (size_t)cost + 1;
  EACH (clause, rulebook->clauses)
    try_letters(&trial, clause, 0);
  put_in_order(&trial);
  EACH (outcome, trial.outcomes)
    if (outcome > trial.outcomes.items && compare_outcomes(outcome - 1, outcome) == 0)
      continue;
    else if (outcome->splits)
      offer_parts(visitor, outcome->numbers[0], outcome->numbers[1]);
    else
      offer_board(visitor, outcome->numbers, (Hop){0});
}

const Game own_moves = {"moves=",        "boards.moves",      follow_rules,
                        NOTATION_TOKENS, .usual = {1, 2, 20}, .is_unbounded = true};
