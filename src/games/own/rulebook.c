// First the moves that every reading of the rule has are found. If a value of a letter had to be
// passed over for that, all values are tried again, and any further move is a doubt.
#include "games/own/rulebook.h"

#include "base/text.h"
#include "games/moves.h"
#include "games/own/letters.h"

#include <stdlib.h>
#include <string.h>

// A search counts its work in moves, and these take about as long as one.
enum { OPERATIONS_AS_MOVE = 5, SORTED_AS_MOVES = 3 };
enum { MOST_OPERATIONS = MAX_SEARCH_MOVES / 4 * OPERATIONS_AS_MOVE }; // in one position

// What a move leaves: the numbers of one state, or the parts of a token, the smallest first.
typedef struct {
  Stones distance; // from the position
  size_t count;
  Stones *numbers;
} Outcome;

typedef struct {
  Sweep sweep;
  Arena *arena;
  LIST(Outcome) outcomes;
  bool has_passed_over;
  Doubt endless; // the last letter that had no bound
  Doubt doubt;
  SearchStatus trouble;
  Stones room[MAX_PARTS]; // for the numbers of the outcome that was made last
} Trial;

// The nearest first. Any further order will do, so long as equal ones meet.
static int compare_outcomes(const void *a, const void *b) {
  const Outcome *first = a, *second = b;
  if (first->distance != second->distance)
    return first->distance < second->distance ? -1 : 1;
  for (size_t i = 0; i < first->count && i < second->count; i++)
    if (first->numbers[i] != second->numbers[i])
      return first->numbers[i] < second->numbers[i] ? -1 : 1;
  return (int)first->count - (int)second->count;
}

// False if the results change nothing, as when a heap is parted into itself and an empty one.
static bool make_outcome(Trial *trial, const Stones *results, size_t count, Outcome *outcome) {
  State state = trial->sweep.state;
  bool are_parts = count > state.count;
  *outcome = (Outcome){0, count, trial->room};
  for (size_t i = 0; i < count; i++) {
    Stones before = state.numbers[are_parts ? 0 : i], after = results[i];
    outcome->distance += before > after ? before - after : after - before;
    size_t place = i;
    for (; are_parts && place && outcome->numbers[place - 1] > after; place--)
      outcome->numbers[place] = outcome->numbers[place - 1];
    outcome->numbers[place] = after;
  }
  if (are_parts)
    return outcome->numbers[count - 1] != *state.numbers || outcome->numbers[count - 2];
  return outcome->distance;
}

static void give_up(Trial *trial, SearchStatus trouble) {
  trial->trouble = trouble;
  trial->sweep.is_stopped = true;
}

static void give_up_in_doubt(Trial *trial, Doubt doubt) {
  trial->doubt = doubt;
  give_up(trial, SEARCH_IN_DOUBT);
}

// Whether the values give a move, and in `doubt` what speaks against it. Arithmetic that cannot be
// done matters only if nothing else rules the move out.
static bool gives_move(Trial *trial, const Stones *letters, Outcome *outcome, Doubt *doubt) {
  const Clause *clause = trial->sweep.clause;
  Quantity truth = {QUANTITY_EXACT, true};
  if (clause->condition)
    truth = evaluate(clause->condition, letters);
  if (!truth.top && !is_unknown(truth))
    return false;
  doubt->kind = truth.kind == QUANTITY_UNDEFINED ? DOUBT_DIVISION : DOUBT_NONE;
  doubt->clause = clause;
  doubt->letter = 0;
  QuantityKind worst = is_unknown(truth) ? truth.kind : QUANTITY_EXACT;
  size_t count = clause->result_count;
  for (size_t i = 0; i < count; i++) {
    Quantity result = evaluate(clause->results[i], letters);
    if (result.kind == QUANTITY_UNDEFINED || result.top < 0 || result.bottom > 1)
      return false;
    if (result.kind > worst)
      worst = result.kind;
    if (!worst && (Stones)result.top > MAX_STONES)
      worst = QUANTITY_OVERFLOW;
    doubt->results[i] = (Stones)result.top;
  }
  if (worst == QUANTITY_ROOT)
    give_up_in_doubt(trial, (Doubt){DOUBT_ROOT, clause});
  else if (worst)
    give_up(trial, SEARCH_OVERFLOW);
  for (size_t i = trial->sweep.state.count; i < clause->letters.count; i++)
    if (!letters[i] && !has_floor(&trial->sweep, letters, i)) {
      doubt->kind = DOUBT_ZERO;
      doubt->letter = i;
    }
  return !worst && make_outcome(trial, doubt->results, count, outcome);
}

static void keep_outcome(Trial *trial, Outcome outcome) {
  outcome.numbers = copy_numbers(trial->arena, (State){NULL, outcome.numbers, outcome.count});
  PUSH(trial->arena, trial->outcomes, outcome);
}

static void keep_if_sure(Sweep *sweep, const Stones *letters) {
  Trial *trial = (Trial *)sweep;
  Outcome outcome;
  Doubt doubt;
  if (!gives_move(trial, letters, &outcome, &doubt))
    return;
  if (doubt.kind)
    trial->has_passed_over = true;
  else if (trial->outcomes.count == MAX_STATE_MOVES)
    give_up(trial, SEARCH_TOO_LARGE);
  else
    keep_outcome(trial, outcome);
}

static Stones largest_number(State state) {
  Position numbers = {state.numbers, state.count};
  return state.numbers[census_of(numbers).largest];
}

static void find_sure_moves(Trial *trial, const Clause *clause) {
  Sweep *sweep = &trial->sweep;
  Stones most[MAX_RULE_NUMBERS + MAX_RULE_LETTERS];
  sweep->clause = clause;
  for (size_t i = sweep->state.count; i < clause->letters.count; i++) {
    most[i] = MAX_STONES;
    if (is_endless(sweep, i)) {
      most[i] = largest_number(sweep->state);
      trial->has_passed_over = true;
      trial->endless = (Doubt){DOUBT_ENDLESS, clause, i};
    }
  }
  sweep_letters(sweep, most);
}

static void put_in_order(Trial *trial) {
  for (size_t i = 1; i < trial->outcomes.count; i++)
    if (compare_outcomes(&trial->outcomes.items[i - 1], &trial->outcomes.items[i]) > 0) {
      SORT(trial->outcomes, compare_outcomes);
      trial->sweep.operations += trial->outcomes.count * SORTED_AS_MOVES * OPERATIONS_AS_MOVE;
      return;
    }
}

static bool is_sure(const Trial *trial, const Outcome *outcome) {
  return trial->outcomes.count && bsearch(outcome, trial->outcomes.items, trial->outcomes.count,
                                          sizeof *outcome, compare_outcomes);
}

static bool are_sure_from(Trial *trial, const Range *ranges, Stones *results, size_t next) {
  if (next == trial->sweep.clause->result_count) {
    Outcome outcome;
    trial->sweep.operations += OPERATIONS_AS_MOVE;
    return !make_outcome(trial, results, trial->sweep.clause->result_count, &outcome) ||
           is_sure(trial, &outcome);
  }
  if (ranges[next].high > MAX_STONES)
    return false;
  for (results[next] = (Stones)ranges[next].low; results[next] <= (Stones)ranges[next].high;
       results[next]++)
    if (!are_sure_from(trial, ranges, results, next + 1))
      return false;
  return true;
}

static bool are_all_sure(Sweep *sweep, const Range *ranges) {
  Stones results[MAX_PARTS] = {0};
  return are_sure_from((Trial *)sweep, ranges, results, 0);
}

static void stop_if_new(Sweep *sweep, const Stones *letters) {
  Trial *trial = (Trial *)sweep;
  Outcome outcome;
  Doubt doubt;
  if (!gives_move(trial, letters, &outcome, &doubt) || is_sure(trial, &outcome))
    return;
  for (size_t i = sweep->state.count; !doubt.kind && i < sweep->clause->letters.count; i++)
    if (letters[i] > largest_number(sweep->state) && is_endless(sweep, i)) {
      doubt.kind = DOUBT_LARGE;
      doubt.letter = i;
    }
  give_up_in_doubt(trial, doubt.kind ? doubt : trial->endless);
}

static void look_for_doubt(Trial *trial) {
  Sweep *sweep = &trial->sweep;
  Stones most[MAX_RULE_NUMBERS + MAX_RULE_LETTERS];
  for (size_t i = 0; i < COUNT_OF(most); i++)
    most[i] = MAX_STONES;
  // Finding the sure moves again costs about as much as it did. Far more is a search with no end.
  sweep->most_operations = 4 * sweep->operations + MOST_OPERATIONS / 50;
  sweep->try_values = stop_if_new;
  sweep->can_skip = are_all_sure;
  EACH (clause, sweep->state.game->rulebook->clauses) {
    sweep->clause = clause;
    sweep_letters(sweep, most);
  }
  // A bound would have spared the work, or the numbers, that were too much.
  if (sweep->is_stopped && trial->trouble != SEARCH_IN_DOUBT && trial->endless.kind)
    give_up_in_doubt(trial, trial->endless);
}

static Trial try_rules(Arena *arena, State state) {
  Trial trial = {{keep_if_sure, .state = state, .most_operations = MOST_OPERATIONS}, arena};
  EACH (clause, state.game->rulebook->clauses)
    find_sure_moves(&trial, clause);
  put_in_order(&trial);
  if (trial.has_passed_over && !trial.sweep.is_stopped)
    look_for_doubt(&trial);
  if (trial.sweep.is_stopped && !trial.trouble)
    trial.trouble = SEARCH_TOO_LARGE;
  return trial;
}

Doubt doubt_at(State state) {
  Arena *scratch = arena_new();
  Doubt doubt = try_rules(scratch, state).doubt;
  arena_free(scratch);
  return doubt;
}

static void follow_rules(State state, Visitor *visitor) {
  Trial trial = try_rules(visitor->arena, state);
  visitor->effort += trial.sweep.operations / OPERATIONS_AS_MOVE + 1;
  if (trial.trouble) {
    visitor->trouble = trial.trouble;
    return;
  }
  EACH (outcome, trial.outcomes) {
    if (outcome > trial.outcomes.items && compare_outcomes(outcome - 1, outcome) == 0)
      continue;
    if (outcome->count > state.count)
      offer_parts(visitor, outcome->numbers, outcome->count);
    else
      offer_board(visitor, outcome->numbers, (Hop){0});
  }
}

static void put_numbers(Buffer *text, Position position) {
  put(text, position.count > 1 ? "(" : "");
  for (size_t i = 0; i < position.count; i++)
    put_format(text, "%s%s", i ? ", " : "", decimal(position.heaps[i]).digits);
  put(text, position.count > 1 ? ")" : "");
}

// No one clause is to blame, so it says where they all lead.
static Breach against_rules(Arena *arena, State state, Move attempt) {
  enum { MOVES_NAMED = 6 };
  Moves moves = moves_between(arena, state, 0, 0, MOVES_NAMED + 1);
  Buffer from = {.arena = arena}, to = {.arena = arena};
  put_numbers(&from, state_alone(&state, RULE_NORMAL));
  for (size_t i = 0; i < moves.count; i++) {
    put(&to, i ? ", " : "");
    if (i == MOVES_NAMED)
      put(&to, "…");
    else
      put_numbers(&to, sum_of(arena, moves.items[i].parts, RULE_NORMAL));
  }
  return (Breach){moves.count ? "breach.rulebook" : "breach.rulebook_end", from.data, to.data};
}

const Game own_moves_rules = {"moves=",
                              "10",
                              NOTATION_TOKENS,
                              follow_rules,
                              against_rules,
                              {1, 2, 20},
                              {A_RULEBOOK, "{n -> n - 1; n -> n / 2}"},
                              .is_unbounded = true};
