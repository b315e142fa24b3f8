#include "engine/law_proof.h"

#include "games/own/ranges.h"
#include "games/sizes.h"

#include <math.h>

static bool has_no_further_cases(const Audit *audit) {
  const Clause *clause = &audit->law.clause;
  for (size_t far = 0; clause->condition && far < clause->letters.count; far++) {
    Range letters[MAX_RULE_NUMBERS];
    for (size_t i = 0; i < clause->letters.count; i++)
      letters[i] = (Range){i == far ? (double)audit->checked_up_to + 1 : 0, INFINITY, true};
    if (range_of(clause->condition, letters).high > 0)
      return false;
  }
  return clause->condition;
}

// From `start` on, adding `period` to any letter changes nothing.
typedef struct {
  Stones start, period;
} Rhythm;

// False once they are too long for any audit.
static bool join_rhythm(Rhythm *rhythm, Stones start, Stones period) {
  if (!period || period > MAX_LAW_POSITIONS)
    return false;
  rhythm->start = start > rhythm->start ? start : rhythm->start;
  rhythm->period *= period / common_divisor(period, rhythm->period);
  return rhythm->period <= MAX_LAW_POSITIONS;
}

// With whole coefficients, so that its remainders depend only on those of its letters.
static bool is_polynomial(const Expression *term) {
  Operation operation = term->operation;
  if (operation == OP_NUMBER || operation == OP_LETTER)
    return true;
  if (operation == OP_POWER)
    return is_polynomial(term->left) && term->right->operation == OP_NUMBER;
  return operation >= OP_NEGATE && operation <= OP_MULTIPLY && is_polynomial(term->left) &&
         (!term->right || is_polynomial(term->right));
}

// It has one if its letters stand only in remainders, and in comparisons with a number.
static bool find_rhythm(const Expression *term, Rhythm *rhythm) {
  if (!term || term->operation == OP_NUMBER)
    return true;
  if (term->operation == OP_LETTER)
    return false;
  const Expression *left = term->left, *right = term->right;
  if (term->operation == OP_MOD && is_polynomial(left) && right->operation == OP_NUMBER)
    return join_rhythm(rhythm, 0, right->number);
  bool compares = term->operation >= OP_EQUAL && term->operation <= OP_AT_LEAST;
  if (compares && left->operation == OP_LETTER && right->operation == OP_NUMBER)
    return join_rhythm(rhythm, right->number + 1, 1);
  if (compares && left->operation == OP_NUMBER && right->operation == OP_LETTER)
    return join_rhythm(rhythm, left->number + 1, 1);
  return find_rhythm(left, rhythm) && find_rhythm(right, rhythm);
}

// The labels of a sum follow from the values of its heaps, but only in normal play.
static bool join_game(const Law *law, const Game *game, Rhythm *rhythm) {
  bool is_alone = law->clause.letters.count == 1 && only_takes(game);
  if (game->notation != NOTATION_HEAPS || (law->rule == RULE_MISERE && !is_alone))
    return false;
  bool by_letters = is_alone && law->kind != LAW_OF_VALUE;
  const Pattern *pattern =
      proved_pattern(game, by_letters ? winner_labelling(law->rule) : BY_GRUNDY_VALUE);
  return join_rhythm(rhythm, pattern->preperiod, pattern->period);
}

// Of the claim and its games together, if the audit has covered a whole one; otherwise 0.
static Stones common_period(const Audit *audit) {
  const Law *law = &audit->law;
  Rhythm rhythm = {0, 1};
  if (!find_rhythm(*law->clause.results, &rhythm) || !find_rhythm(law->clause.condition, &rhythm))
    return 0;
  EACH (summand, law->summands)
    if (!join_game(law, summand->game, &rhythm))
      return 0;
  return rhythm.start + rhythm.period <= audit->checked_up_to + 1 ? rhythm.period : 0;
}

void look_for_proof(Audit *audit) {
  audit->period = common_period(audit);
  if (has_no_further_cases(audit))
    audit->proof = PROVED_BY_ALL_CASES;
  else if (audit->period)
    audit->proof = PROVED_BY_PERIOD;
}
