#include "base/limits.h"
#include "base/random.h"
#include "engine/engine.h"
#include "notation/claim.h"
#include "notation/position.h"
#include "oracle.h"
#include "published.h"

#include <stdlib.h>

// The nim-sum by counting ones.
static Stones counted_sum(Position position) {
  Stones sum = 0;
  for (Stones value = 1; value <= MAX_STONES; value *= 2) {
    size_t ones = 0;
    for (size_t i = 0; i < position.count; i++)
      ones += position.heaps[i] / value % 2;
    sum += ones % 2 * value;
  }
  return sum;
}

static void check_columns(const Trace *trace) {
  Position position = trace->position;
  Stones rebuilt[4] = {0};
  EACH (column, trace->pairing->columns) {
    assert_int_equal(column->odd, column->ones.count % 2);
    EACH (heap, column->ones)
      rebuilt[*heap] += column->value;
  }
  assert_memory_equal(rebuilt, position.heaps, position.count * sizeof(Stones));
  assert_int_equal(trace->pairing->sum, counted_sum(position));
  for (size_t i = 0; i < position.count; i++)
    assert_int_equal(
        strtoul(binary_digits(arena, position.heaps[i], trace->pairing->columns.count), NULL, 2),
        position.heaps[i]);
}

static void check_trials(const Trace *trace) {
  Stones sum = trace->pairing->sum;
  bool by_sum = sum && (trace->position.rule == RULE_NORMAL || trace->census.large >= 2);
  size_t trials = 0;
  assert_int_equal(first_step(trace, STEP_HIGHEST_UNPAIRED_BIT) != NULL, by_sum);
  EACH_STEP (step, trace, STEP_HEAP_TRIAL) {
    Move move = step->trial.move;
    Stones leading = trace->pairing->leading->value;
    assert_in_range(sum, leading, 2 * leading - 1);
    assert_int_equal(counted_sum(after_move(arena, trace->position, move)), 0);
    assert_int_equal(step->trial.legal, move.from / leading % 2);
    assert_int_equal(step->trial.legal, has_move(trace->winning_moves, move));
    trials++;
  }
  assert_int_equal(trials, by_sum ? trace->census.ones + trace->census.large : 0);
}

static bool has_only_twins(Position position) {
  Position sorted = sorted_position(arena, position);
  for (size_t i = 0; i < sorted.count; i += 2)
    if (i + 1 == sorted.count || sorted.heaps[i] != sorted.heaps[i + 1])
      return false;
  return true;
}

static void check_reductions(const Trace *trace) {
  Moves reductions = {0};
  EACH_STEP (step, trace, STEP_HEAP_REDUCTION) {
    const Reduction *reduction = &step->reduction;
    Position after = after_move(arena, trace->position, reduction->move);
    PUSH(arena, reductions, reduction->move);
    assert_int_equal(reduction->sum_after, counted_sum(after));
    assert_int_equal(trace->position.heaps[reduction->same_as], reduction->move.from);
    if (!in_misere_endgame(trace->position))
      assert_int_equal(reduction->leaves_twins, has_only_twins(after));
  }
  assert_all_winning_moves(trace->position, reductions);
}

static void check_explanation(Position position) {
  const Trace *trace = trace_explanation(arena, position);
  assert_int_equal(trace->winner, searched_winner(position));
  assert_int_equal(LAST(trace->steps).kind, STEP_VERDICT);
  assert_all_winning_moves(position, trace->winning_moves);
  check_columns(trace);
  check_trials(trace);
  check_reductions(trace);
  size_t replies = 0;
  EACH_STEP (step, trace, STEP_REPLY) {
    Position after = after_move(arena, position, step->reply.opening);
    assert_all_winning_moves(after, step->reply.answers);
    assert_int_equal(step->reply.sum, counted_sum(after));
    replies++;
  }
  assert_int_equal(replies, trace->winner == PLAYER_SECOND ? trace->census.stones : 0);
  EACH_STEP (step, trace, STEP_REFUTATION)
    assert_int_equal(searched_winner(step->refutation->after), PLAYER_FIRST);
  EACH_STEP (step, trace, STEP_EQUAL_HEAPS)
    for (size_t i = 1; i < step->twins.paired.count; i += 2)
      assert_int_equal(position.heaps[step->twins.paired.items[i - 1]],
                       position.heaps[step->twins.paired.items[i]]);
}

static void explanations_agree_with_search(void **state) {
  for_small_positions(check_explanation);
}

static void check_claims(Position position) {
  for (size_t heap = 0; heap < position.count; heap++)
    for (Move move = {heap, position.heaps[heap], 0}; move.to <= move.from + 1; move.to++) {
      Claim claim = {CLAIM_MOVE, position, after_move(arena, position, move)};
      const Trace *trace = trace_claim(arena, claim);
      const Step *refutation = first_step(trace, STEP_REFUTATION);
      bool legal = move.to < move.from;
      assert_int_equal(trace->holds, legal && searched_winner(claim.after) == PLAYER_SECOND);
      assert_int_equal(first_step(trace, STEP_ILLEGAL_MOVE) == NULL, legal);
      assert_int_equal(refutation != NULL, legal && !trace->holds);
      if (refutation)
        assert_all_winning_moves(claim.after, refutation->refutation->answers);
    }
  Claim claim = {CLAIM_WINNER, position, .winner = PLAYER_FIRST};
  assert_int_equal(trace_claim(arena, claim)->holds, searched_winner(position) == PLAYER_FIRST);
}

static void claims_agree_with_search(void **state) {
  for_small_positions(check_claims);
}

// Returns the number of moves.
static size_t replay(const Trace *trace) {
  Position position = trace->position;
  size_t moves = 0;
  EACH_STEP (step, trace, STEP_GAME_MOVE) {
    const GameMove *turn = step->game_move;
    assert_int_equal(turn->player, moves++ % 2);
    assert_int_equal(turn->move.from, position.heaps[turn->move.heap]);
    assert_true(turn->move.to < turn->move.from);
    position = after_move(arena, position, turn->move);
    assert_memory_equal(turn->after.heaps, position.heaps, position.count * sizeof(Stones));
  }
  assert_int_equal(census_of(position).stones, 0);
  assert_int_equal(trace->winner == PLAYER_FIRST, moves % 2 == (position.rule == RULE_NORMAL));
  return moves;
}

static void check_games(Position position) {
  const Trace *trace = trace_playout(arena, position, (Moves){0});
  replay(trace);
  assert_int_equal(trace->winner, searched_winner(position));
  if (!position.heaps[0])
    return;
  Move opening = {0, position.heaps[0], position.heaps[0] - 1};
  trace = trace_playout(arena, position, (Moves){&opening, 1});
  replay(trace);
  Player next = searched_winner(after_move(arena, position, opening));
  assert_int_equal(trace->winner, opponent_of(next));
  assert_int_equal(first_step(trace, STEP_GAME_MOVE)->game_move->reason == REASON_MISTAKE,
                   searched_winner(position) == PLAYER_FIRST && next == PLAYER_FIRST);
}

static void games_are_legal_and_won_as_predicted(void **state) {
  for_small_positions(check_games);
}

static void large_games_stay_short(void **state) {
  Random random = random_seeded("large games", "");
  for (int round = 0; round < 40; round++) {
    Stones heaps[MAX_PLAYED_HEAPS];
    for (size_t i = 0; i < COUNT_OF(heaps); i++)
      heaps[i] = random_below(&random, MAX_STONES + 1);
    Position position = {heaps, COUNT_OF(heaps), (Rule)(round % 2)};
    const Trace *trace = trace_playout(arena, position, (Moves){0});
    assert_true(replay(trace) <= 2 * position.count + 1);
    assert_int_equal(trace->winner, counted_sum(position) ? PLAYER_FIRST : PLAYER_SECOND);
  }
}

static void tree_levels_are_partitions(void **state) {
  static const size_t partitions[] = {1, 2, 3, 5, 7, 11, 15, 22};
  const Trace *trace = trace_tree(arena, HEAPS(RULE_NORMAL, 1), 7);
  size_t levels = 0;
  EACH_STEP (step, trace, STEP_TREE_LEVEL)
    assert_int_equal(step->level.count, partitions[levels++]);
  assert_int_equal(levels, COUNT_OF(partitions));
  EACH (node, trace->nodes) {
    if (node->position.count <= 5)
      assert_int_equal(node->winner, searched_winner(node->position));
    EACH (child, node->children) {
      const GraphNode *grown = &trace->nodes.items[*child];
      assert_int_equal(census_of(grown->position).stones, census_of(node->position).stones + 1);
      assert_false(node->winner == PLAYER_SECOND && grown->winner == PLAYER_SECOND);
    }
  }
  assert_null(trace_tree(arena, HEAPS(RULE_NORMAL, 1), 25));
}

static void many_openings_are_sampled(void **state) {
  assert_false(
      first_step(trace_explanation(arena, HEAPS(RULE_NORMAL, 32, 32)), STEP_REPLY)->reply.sampled);
  const Trace *trace = trace_explanation(arena, HEAPS(RULE_NORMAL, MAX_STONES, MAX_STONES));
  size_t replies = 0;
  EACH_STEP (step, trace, STEP_REPLY) {
    assert_true(step->reply.sampled);
    assert_int_equal(step->reply.answers.items[0].to, step->reply.opening.to);
    replies++;
  }
  assert_int_equal(replies, 6);
}

static void published_answers_agree(void **state) {
  Report report = report_new(arena);
  for (size_t i = 0; i < COUNT_OF(published); i++) {
    Position position = {.rule = published[i].rule};
    assert_true(read_position(arena, span_of(NULL, published[i].heaps), &position, &report));
    const Trace *trace = trace_explanation(arena, position);
    assert_int_equal(trace->winner, published[i].winner);
    size_t moves = 0;
    for (char *at = (char *)published[i].moves; at && *at; moves++) {
      Move move = {.heap = strtoul(at, &at, 10) - 1};
      move.from = position.heaps[move.heap];
      move.to = strtoul(at + 1, &at, 10);
      assert_true(has_move(trace->winning_moves, move));
    }
    if (published[i].all)
      assert_int_equal(moves, trace->winning_moves.count);
  }
}

// Mistakes seen in the lecture notes, on teaching pages and in MathOverflow question 71802. Their
// diagnoses are model-labelled.
static void mistakes_are_diagnosed(void **state) {
  static const struct {
    const char *claim;
    Rule rule;
    bool holds;
    Slip slip;
    Fault fault;
  } cases[] = {
      {"(3,3,2) -> (2,3,2)", RULE_NORMAL, false, SLIP_TOOK_WHAT_SHOULD_STAY},
      {"(3,3,2) -> (1,3,2)", RULE_NORMAL, true},
      {"(3,4,5) -> (3,4,3)", RULE_NORMAL, false, SLIP_LARGEST_HEAP},
      {"(3,4,5) -> (3,4,7)", RULE_NORMAL, false, SLIP_GREW_HEAP, FAULT_HEAP_GROWS},
      {"(3,4,5) -> (3,1,3)", RULE_MISERE, false, SLIP_NONE, FAULT_SEVERAL_HEAPS},
      {"3 ⊕ 4 ⊕ 5 = 12", RULE_NORMAL, false, SLIP_CARRIES},
      {"(1,1,2) -> (1,1,0)", RULE_MISERE, false, SLIP_OTHER_RULE},
      {"(2) -> (1)", RULE_NORMAL, false, SLIP_OTHER_RULE},
      {"(3,4,1) second", RULE_MISERE, false},
      {"(4,5,1) second", RULE_MISERE, true},
      {"1 1 second", RULE_MISERE, false, SLIP_OTHER_RULE},
      {"8 3 1 6 to 8 3 1 6", RULE_NORMAL, false, SLIP_NONE, FAULT_NO_CHANGE},
      {"1 2 to 2 1", RULE_NORMAL, false, SLIP_NONE, FAULT_REORDERED},
      {"1 2 2 to 2 2", RULE_NORMAL, false, SLIP_NONE, FAULT_HEAP_COUNT},
      {"5 3 to 5 0", RULE_NORMAL, false},
      {"6 5 to 3 5", RULE_NORMAL, false, SLIP_TOOK_THE_SUM},
  };
  Report report = report_new(arena);
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    Claim claim;
    assert_true(
        read_claim(&(Shelf){arena}, span_of(NULL, cases[i].claim), cases[i].rule, &claim, &report));
    const Trace *trace = trace_claim(arena, claim);
    const Step *slip = first_step(trace, STEP_LIKELY_SLIP),
               *illegal = first_step(trace, STEP_ILLEGAL_MOVE);
    assert_int_equal(trace->holds, cases[i].holds);
    assert_int_equal(slip ? slip->slip : SLIP_NONE, cases[i].slip);
    assert_int_equal(illegal ? illegal->change->fault : FAULT_NONE, cases[i].fault);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(explanations_agree_with_search),
                                     TEST(claims_agree_with_search),
                                     TEST(games_are_legal_and_won_as_predicted),
                                     TEST(large_games_stay_short),
                                     TEST(tree_levels_are_partitions),
                                     TEST(many_openings_are_sampled),
                                     TEST(published_answers_agree),
                                     TEST(mistakes_are_diagnosed)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
