#include "games/own/letters.h"

#include <math.h>

enum {
  SMALL_BOX = 32,      // values, which cost less to try than to rule out
  FIRST_CUT = 8,       // most letters are smaller
  CUTS_FOR_PROOF = 400 // that a letter has a bound: 53 cuts reach any number, for several letters
};

typedef struct {
  Range letters[MAX_RULE_NUMBERS + MAX_RULE_LETTERS];
} Box;

static size_t letter_count(const Sweep *sweep) {
  return sweep->clause->letters.count;
}

static void charge(Sweep *sweep) {
  sweep->operations += sweep->clause->cost;
  if (sweep->operations > sweep->most_operations)
    sweep->is_stopped = true;
}

static Box whole_box(const Sweep *sweep) {
  Box box;
  for (size_t i = 0; i < sweep->state.count; i++)
    box.letters[i] = just(sweep->state.numbers[i]);
  for (size_t i = sweep->state.count; i < COUNT_OF(box.letters); i++)
    box.letters[i] = (Range){0, MAX_STONES, true};
  return box;
}

static bool is_ruled_out(Sweep *sweep, const Box *box) {
  const Clause *clause = sweep->clause;
  charge(sweep);
  if (clause->condition && range_of(clause->condition, box->letters).high == 0)
    return true;
  Range results[MAX_PARTS];
  bool changes_nothing = clause->result_count == sweep->state.count;
  for (size_t i = 0; i < clause->result_count; i++) {
    results[i] = natural_part(range_of(clause->results[i], box->letters));
    if (is_void(results[i]))
      return true;
    changes_nothing = changes_nothing && results[i].low == box->letters[i].low &&
                      results[i].high == results[i].low;
  }
  return changes_nothing || (sweep->can_skip && sweep->can_skip(sweep, results));
}

static double width_of(Range range) {
  return range.high - range.low + 1;
}

static double volume_of(const Sweep *sweep, const Box *box) {
  double volume = 1;
  for (size_t i = sweep->state.count; i < letter_count(sweep); i++)
    volume *= width_of(box->letters[i]);
  return volume;
}

// Zero is cut off first, since it makes a product or a quotient quite another thing.
static size_t letter_to_cut(const Sweep *sweep, const Box *box) {
  size_t widest = sweep->state.count;
  for (size_t i = sweep->state.count; i < letter_count(sweep); i++) {
    if (box->letters[i].low == 0 && box->letters[i].high > 0)
      return i;
    if (width_of(box->letters[i]) > width_of(box->letters[widest]))
      widest = i;
  }
  return widest;
}

// Leaves the upper part in `box`. The lower parts double, so a bound is soon passed.
static Box cut_off_lower(const Sweep *sweep, Box *box) {
  size_t letter = letter_to_cut(sweep, box);
  Range range = box->letters[letter];
  double middle = range.low + floor((range.high - range.low) / 2);
  double last = range.low == 0 ? 0 : fmin(middle, 2 * range.low + FIRST_CUT);
  Box lower = *box;
  lower.letters[letter].high = last;
  box->letters[letter].low = last + 1;
  return lower;
}

static bool can_rule_out(Sweep *sweep, Box box, int *cuts) {
  while (!is_ruled_out(sweep, &box)) {
    if (--*cuts < 0 || volume_of(sweep, &box) == 1)
      return false;
    if (!can_rule_out(sweep, cut_off_lower(sweep, &box), cuts))
      return false;
  }
  return true;
}

bool is_endless(Sweep *sweep, size_t letter) {
  Box far_out = whole_box(sweep);
  far_out.letters[letter].low = floor(MAX_STONES / 2.0);
  return !can_rule_out(sweep, far_out, &(int){CUTS_FOR_PROOF});
}

static void try_all(Sweep *sweep, const Box *box, Stones *letters, size_t letter) {
  if (letter == letter_count(sweep)) {
    charge(sweep);
    sweep->try_values(sweep, letters);
    return;
  }
  Stones last = (Stones)box->letters[letter].high;
  for (Stones value = (Stones)box->letters[letter].low; value <= last; value++) {
    letters[letter] = value;
    if (!sweep->is_stopped)
      try_all(sweep, box, letters, letter + 1);
  }
}

static void sweep_box(Sweep *sweep, Box box) {
  while (volume_of(sweep, &box) > SMALL_BOX) {
    if (sweep->is_stopped || is_ruled_out(sweep, &box))
      return;
    sweep_box(sweep, cut_off_lower(sweep, &box));
  }
  Stones letters[COUNT_OF(box.letters)];
  for (size_t i = 0; i < sweep->state.count; i++)
    letters[i] = sweep->state.numbers[i];
  try_all(sweep, &box, letters, sweep->state.count);
}

void sweep_letters(Sweep *sweep, const Stones *most) {
  Box box = whole_box(sweep);
  for (size_t i = sweep->state.count; i < letter_count(sweep); i++)
    box.letters[i].high = (double)most[i];
  sweep_box(sweep, box);
}

// One letter among given values of all.
typedef struct {
  const Sweep *sweep;
  const Stones *letters;
  size_t letter;
} Point;

// Whether the left side outgrows the right as the letter grows (1), falls behind (-1), or neither.
static int trend_of(const Expression *comparison, Point point) {
  Expression difference = {OP_SUBTRACT, comparison->left, comparison->right};
  Box box = whole_box(point.sweep);
  for (size_t i = 0; i < letter_count(point.sweep); i++)
    box.letters[i] = just(point.letters[i]);
  box.letters[point.letter] = (Range){0x1p200, 0x1p201, true}; // dwarfs all else in a rule
  Range far_out = range_of(&difference, box.letters);
  return (far_out.low > 0x1p100) - (far_out.high < -0x1p100);
}

static bool has_other_free_letter(const Expression *expression, Point point) {
  if (!expression)
    return false;
  if (expression->operation == OP_LETTER)
    return expression->number >= point.sweep->state.count && expression->number != point.letter;
  return has_other_free_letter(expression->left, point) ||
         has_other_free_letter(expression->right, point);
}

static bool is_the_letter(const Expression *expression, Point point) {
  return expression->operation == OP_LETTER && expression->number == point.letter;
}

// "k = 2*j" and "2*k = n" say what k is. "j + k = n" leaves open where it starts.
static bool fixes_letter(const Expression *equation, Point point) {
  if (is_the_letter(equation->left, point) || is_the_letter(equation->right, point))
    return true;
  return trend_of(equation, point) && !has_other_free_letter(equation, point);
}

// `holds` is what the condition must come to, which a "not" turns round.
static bool sets_floor(const Expression *condition, bool holds, Point point) {
  Operation operation = condition->operation;
  if ((evaluate(condition, point.letters).top != 0) != holds)
    return false;
  if (operation == OP_PRIME)
    return false;
  if (operation == OP_NOT)
    return sets_floor(condition->left, !holds, point);
  if (operation == OP_AND || operation == OP_OR)
    return sets_floor(condition->left, holds, point) || sets_floor(condition->right, holds, point);
  if (operation == OP_EQUAL || operation == OP_UNEQUAL)
    return holds == (operation == OP_EQUAL) && fixes_letter(condition, point);
  bool left_is_larger = holds == (operation == OP_GREATER || operation == OP_AT_LEAST);
  return trend_of(condition, point) == (left_is_larger ? 1 : -1);
}

bool has_floor(const Sweep *sweep, const Stones *letters, size_t letter) {
  const Expression *condition = sweep->clause->condition;
  return condition && sets_floor(condition, true, (Point){sweep, letters, letter});
}
