#include "exercise/work.h"

#include "base/random.h"
#include "engine/engine.h"
#include "exercise/plan.h"

enum { FEWEST_STONES = 6, FEWEST_HEADS = 3 };

Work work_of(Position position) {
  Arena *scratch = arena_new();
  const Trace *trace = trace_explanation(scratch, position);
  Work work = {.moves = trace->winning_moves.count};
  if (first_step(trace, STEP_COLUMN_PAIRING))
    work.columns = trace->pairing->columns.count;
  EACH (step, trace->steps)
    if (step->kind == STEP_CHART)
      work.rows += step->chart->shape == CHART_STRIP ? step->chart->needed : step->chart->positions;
  arena_free(scratch);
  return work;
}

static bool is_within(double a, double b, double factor) {
  return a <= b * factor && b <= a * factor;
}

bool is_like_work(Ask ask, Work work, Work model) {
  if (ask == ASK_MOVES && work.moves && model.moves && work.moves != model.moves)
    return false;
  return work.columns == model.columns &&
         is_within((double)work.rows + 1, (double)model.rows + 1, 1.25);
}

static bool is_near(Stones a, Stones b) {
  return is_within((double)a, (double)b, 1.414); // the root of two
}

static Stones stones_in(State state) {
  return census_of((Position){state.numbers, state.count}).stones;
}

// The numbers of a graph's vertices and of a picture's edges are no sizes.
static bool has_sizes(State state) {
  return !state.game->network && !is_picture(state);
}

bool has_like_size(Position position, Position model) {
  if (position.count != model.count || position.states.count != model.states.count)
    return false;
  if (is_plain_nim(position) || sole_game(position))
    return !has_sizes(state_at(position, 0)) ||
           is_near(census_of(position).stones, census_of(model).stones);
  for (size_t i = 0; i < position.states.count; i++)
    if (has_sizes(state_at(position, i)) &&
        !is_near(stones_in(state_at(position, i)), stones_in(state_at(model, i))))
      return false;
  return true;
}

bool has_equal_heaps(Position sorted) {
  for (size_t i = 1; i < sorted.count; i++)
    if (sorted.heaps[i] == sorted.heaps[i - 1])
      return true;
  return false;
}

// No column has two ones, so that nothing tells the nim-sum from the sum.
static bool adds_plainly(Position values) {
  return values.count > 1 && nim_sum(values) == census_of(values).stones;
}

bool falls_to_arithmetic(Position sorted) {
  return 2 * *sorted.heaps == census_of(sorted).stones;
}

static bool is_trivial_nim(Position sorted) {
  if (in_misere_endgame(sorted))
    return !census_of(sorted).large;
  return has_equal_heaps(sorted) || adds_plainly(sorted);
}

static bool is_tiny(Position position) {
  Stones least = is_row_of_coins(position) ? FEWEST_HEADS : FEWEST_STONES;
  return has_sizes(state_at(position, 0)) && census_of(position).stones < least;
}

static size_t moves_in(Position position) {
  size_t moves = 0;
  EACH (state, position.states)
    moves += count_moves(*state);
  return moves;
}

// Any move wins, or one that leaves the opponent no choice.
static bool is_won_at_once(Arena *arena, Position position) {
  Moves winning = winning_moves(arena, position);
  size_t last_moves = position.rule == RULE_MISERE;
  EACH (move, winning) {
    Position after = after_move(arena, position, *move);
    if (moves_in(after) == last_moves && (!last_moves || is_tiny(after)))
      return true;
  }
  return winning.count == moves_in(position);
}

static bool is_same_as_nim(Position position, Position values) {
  bool is_same = values.count == position.count;
  for (size_t i = 0; is_same && i < values.count; i++)
    is_same = values.heaps[i] == position.heaps[i];
  return is_same && method_of(position) == METHOD_VALUES;
}

bool is_trivial(Position position) {
  if (is_plain_nim(position))
    return is_trivial_nim(position);
  const Game *game = sole_game(position);
  if (is_tiny(position) || (game && stands_apart(game) && has_equal_heaps(position)))
    return true;
  Arena *scratch = arena_new();
  Position values = values_of(scratch, position);
  bool is_easy =
      is_won_at_once(scratch, position) || adds_plainly(values) || is_same_as_nim(position, values);
  arena_free(scratch);
  return is_easy;
}

static uint64_t move_hash(Position position, Move move) {
  if (is_plain_nim(position) || is_heap(state_at(position, move.heap)))
    return hash_bytes(&(Stones){move.from - move.to}, sizeof(Stones));
  State left = left_by(move);
  uint64_t hash = 1;
  for (size_t i = 0; i < left.count; i++) // a mirror image is as easy to copy
    hash += hash_bytes(&(Stones){left.numbers[i] * (takes_sizes(left.game) ? 1 : i + 1)},
                       sizeof(Stones));
  return hash;
}

uint64_t answer_hash(Ask ask, Position position) {
  Arena *scratch = arena_new();
  uint64_t hash = ask;
  if (ask == ASK_SUM) {
    hash += nim_sum(values_of(scratch, position));
  } else {
    Moves winning = winning_moves(scratch, position);
    EACH (move, winning)
      hash += ask == ASK_COUNT ? 1 : move_hash(position, *move);
  }
  arena_free(scratch);
  return hash;
}

uint64_t midway_hash(Position position) {
  if (is_plain_nim(position))
    return nim_sum(position);
  Arena *scratch = arena_new();
  Position values = sorted_position(scratch, values_of(scratch, position));
  uint64_t hash = values.count > 1 ? hash_bytes(values.heaps, values.count * sizeof(Stones)) : 0;
  arena_free(scratch);
  return hash;
}
