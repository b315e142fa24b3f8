#include "exercise/pool.h"

#include "base/random.h"
#include "engine/engine.h"
#include "exercise/pose.h"
#include "games/shelf.h"

#include <stdlib.h>

enum { ENUMERATED_HEAPS = 400000, SAMPLED_HEAPS = 100000, DRAWS_PER_EXERCISE = 16 };
enum { GAME_SLOWDOWN = 20, STATES_DRAWN = 1200, MIXED_MAX = 12 };

typedef struct {
  Arena *arena;
  const SheetPlan *plan;
  size_t sheets;
  Pool *pools;
  bool is_too_large;
} Filler;

Position in_game(Arena *arena, const SheetPlan *plan, Position numbers) {
  return plan->games.count ? heaps_of(arena, plan->games.items[0], numbers) : numbers;
}

// A position in which nobody can move is no exercise, and has the type TYPE_COUNT.
static ExerciseType type_of(Arena *arena, Position sorted) {
  bool is_of_heaps = sole_game(sorted) && !has_board(sorted);
  if (is_of_heaps ? !is_plain_nim(sorted) && !count_moves(state_at(sorted, 0)) : !can_move(sorted))
    return TYPE_COUNT;
  Moves moves = winning_moves(arena, sorted);
  if (!moves.count)
    return TYPE_ZERO;
  if (in_misere_endgame(sorted))
    return TYPE_ENDGAME;
  return is_of_heaps && moves.items[0].heap != 0 ? TYPE_TRAP
         : moves.count == 1                      ? TYPE_SINGLE
                                                 : TYPE_SEVERAL;
}

// Judging a position of another game means listing its moves, so fewer are looked at.
static size_t effort(const SheetPlan *plan, size_t for_nim) {
  return plan->games.count ? for_nim / GAME_SLOWDOWN : for_nim;
}

static bool is_within_reach(Filler *filler, Position position) {
  filler->is_too_large =
      filler->is_too_large || !can_solve(position) || has_outgrown_searches(position);
  return !filler->is_too_large;
}

static void offer_position(Filler *filler, Position position) {
  ExerciseType type =
      is_within_reach(filler, position) ? type_of(filler->arena, position) : TYPE_COUNT;
  if (type != TYPE_COUNT)
    PUSH(filler->arena, filler->pools[type].positions, position);
}

static void offer(Filler *filler, const Stones *heaps, size_t count) {
  Position sorted = sorted_position(filler->arena, (Position){heaps, count, filler->plan->rule});
  offer_position(filler, in_game(filler->arena, filler->plan, sorted));
}

static Stones smallest_heap(const SheetPlan *plan) {
  return plan->min ? plan->min : 1;
}

static Stones random_between(Random *random, Stones least, Stones most) {
  return least + random_below(random, most - least + 1);
}

// With s sizes there are C(s + n - 1, n) positions of n heaps.
static bool can_enumerate(const SheetPlan *plan) {
  uint64_t positions = 1, heaps = 0, sizes = plan->max - smallest_heap(plan) + 1;
  for (size_t n = 1; n <= plan->most_heaps; n++) {
    if (sizes > ENUMERATED_HEAPS || positions > ENUMERATED_HEAPS)
      return false;
    positions = positions * (sizes + n - 1) / n;
    heaps += n >= plan->fewest_heaps ? positions * n : 0;
  }
  return heaps <= effort(plan, ENUMERATED_HEAPS);
}

static void enumerate(Filler *filler, Stones *heaps, size_t count, Stones most) {
  if (count >= filler->plan->fewest_heaps)
    offer(filler, heaps, count);
  for (Stones size = smallest_heap(filler->plan); count < filler->plan->most_heaps && size <= most;
       size++) {
    heaps[count] = size;
    enumerate(filler, heaps, count + 1, size);
  }
}

// The first heap that makes the position lost, or 0.
static Stones losing_first_heap(Filler *filler, Position position) {
  if (!filler->plan->games.count)
    return nim_sum(position) ^ position.heaps[0];
  position = in_game(filler->arena, filler->plan, position);
  Moves moves =
      is_within_reach(filler, position) ? winning_moves(filler->arena, position) : (Moves){0};
  return moves.count && moves.items[0].heap == 0 ? moves.items[0].to : 0;
}

// Chance alone would hardly ever give a zero game or an endgame, so some draws are made into them.
static void sample(Filler *filler, Stones *heaps) {
  const SheetPlan *plan = filler->plan;
  Random random = random_seeded(plan->seed, "pool");
  size_t draws = effort(plan, SAMPLED_HEAPS) / plan->most_heaps + DRAWS_PER_EXERCISE * plan->count;
  if (draws < DRAWS_PER_EXERCISE * plan->count * filler->sheets)
    draws = DRAWS_PER_EXERCISE * plan->count * filler->sheets;
  for (size_t draw = 0; draw < draws; draw++) {
    size_t count =
        plan->fewest_heaps + random_below(&random, plan->most_heaps - plan->fewest_heaps + 1);
    bool endgame =
        !plan->games.count && plan->rule == RULE_MISERE && plan->min <= 1 && draw % 8 == 1;
    for (size_t i = 0; i < count; i++)
      heaps[i] = endgame && i ? 1 : random_between(&random, smallest_heap(plan), plan->max);
    if (draw % 4 == 0)
      heaps[0] = losing_first_heap(filler, (Position){heaps, count, plan->rule});
    if (heaps[0] >= smallest_heap(plan) && heaps[0] <= plan->max)
      offer(filler, heaps, count);
  }
}

static Bounds bounds_in(const SheetPlan *plan, const Game *game) {
  Bounds bounds = usual_bounds(game, plan->rule);
  if (game->notation == NOTATION_HEAPS)
    bounds = (Bounds){1, 1, plan->rule == RULE_MISERE ? MIXED_MAX / 2 : MIXED_MAX};
  else if (stands_apart(game) && plan->games.count > 1)
    bounds.fewest = bounds.most = 1;
  else if (plan->has_heaps && !game->numbers)
    bounds = (Bounds){plan->fewest_heaps, plan->most_heaps, bounds.max};
  if (takes_sizes(game) && (plan->has_max || bounds.max < 2 * plan->min))
    bounds.max = plan->max;
  return bounds;
}

static Stones least_in(const SheetPlan *plan, const Game *game) {
  return takes_sizes(game) ? plan->min : 0;
}

// A heap has a move, a board ends in something, and no two unordered numbers look alike.
static bool is_presentable(const SheetPlan *plan, State state) {
  Bounds bounds = bounds_in(plan, state.game);
  if (state.game->invent)
    return count_moves(state) && (!is_picture(state) || state.count >= bounds.fewest);
  for (size_t i = 0; i < state.count; i++)
    if (state.numbers[i] > bounds.max || state.numbers[i] < least_in(plan, state.game) ||
        (state.game->is_unordered && state.numbers[i] <= (i ? state.numbers[i - 1] : 0)))
      return false;
  return stands_apart(state.game) ? count_moves(state) : state.numbers[state.count - 1];
}

static void offer_states(Filler *filler, Position position) {
  const SheetPlan *plan = filler->plan;
  Bounds tokens = bounds_in(plan, *plan->games.items);
  bool is_of_tokens = plan->games.count == 1 && is_token(*position.states.items);
  bool suits = is_of_tokens ? position.states.count <= tokens.most
                            : position.states.count == plan->games.count;
  if (is_of_tokens)
    qsort((Stones *)position.heaps, position.count, sizeof(Stones), compare_numbers);
  EACH (state, position.states) {
    if (state->game->is_unordered)
      qsort((Stones *)state->numbers, state->count, sizeof(Stones), compare_numbers);
    suits = suits && is_presentable(filler->plan, *state);
  }
  if (suits)
    offer_position(filler, position);
}

// In misère play every opening of a game may be trivial, as when all but one stone may be taken.
// Then only a position from within the game is worth asking about.
static void offer_sequel(Filler *filler, Position position) {
  if (!is_lone_board(position) || !is_within_reach(filler, position) || !is_trivial(position))
    return;
  Moves moves = moves_between(filler->arena, state_at(position, 0), 0, 1, 2);
  if (moves.count)
    offer_states(filler, after_move(filler->arena, position, *moves.items));
}

static int larger_first(const void *a, const void *b) {
  return compare_numbers(b, a);
}

// False if they are no board of the game.
static bool add_states(Arena *arena, States *states, const Game *game, Stones *numbers,
                       size_t count) {
  State board = {game, numbers, count};
  if (game->is_descending)
    qsort(numbers, count, sizeof *numbers, larger_first);
  if (game->settle && game->settle(arena, &board, NULL))
    return false;
  for (size_t i = 0; i < (stands_apart(game) ? count : 1); i++)
    PUSH(arena, *states, stands_apart(game) ? (State){game, &numbers[i], 1} : board);
  return true;
}

// For boards and mixed sums. A winning move turns some of the draws into lost positions.
static void sample_states(Filler *filler) {
  const SheetPlan *plan = filler->plan;
  Arena *arena = filler->arena;
  Random random = random_seeded(plan->seed, "pool");
  size_t draws = STATES_DRAWN + DRAWS_PER_EXERCISE * plan->count * filler->sheets;
  for (size_t draw = 0; draw < draws && !filler->is_too_large; draw++) {
    States states = {0};
    EACH (game, plan->games) {
      Bounds bounds = bounds_in(plan, *game);
      size_t count = bounds.fewest + random_below(&random, bounds.most - bounds.fewest + 1);
      if ((*game)->invent) {
        State board = (*game)->invent(arena, *game, count, &random);
        filler->is_too_large |=
            !add_states(arena, &states, *game, (Stones *)board.numbers, board.count);
        continue;
      }
      Stones *numbers = NEW(arena, Stones, count);
      for (size_t i = 0; i < count; i++) {
        bool may_be_zero =
            (*game)->network || (i + 1 < count && !(*game)->is_unordered &&
                                 (!is_general(*game) || (*game)->notation == NOTATION_COINS));
        Stones least = least_in(plan, *game);
        numbers[i] = random_between(&random, least ? least : !may_be_zero, bounds.max);
      }
      filler->is_too_large |= !add_states(arena, &states, *game, numbers, count);
    }
    if (filler->is_too_large)
      return;
    Position position = sum_of(arena, states, plan->rule);
    Moves winning = draw % 4 || !is_within_reach(filler, position) ? (Moves){0}
                                                                   : winning_moves(arena, position);
    offer_states(filler, winning.count ? after_move(arena, position, *winning.items) : position);
    if (!winning.count && plan->rule == RULE_MISERE)
      offer_sequel(filler, position);
  }
}

Pool *fill_pools(Arena *arena, const SheetPlan *plan, size_t sheets) {
  Filler *filler = &(Filler){arena, plan, sheets, NEW(arena, Pool, TYPE_COUNT)};
  Stones *heaps = NEW(filler->arena, Stones, filler->plan->most_heaps);
  if (!plans_heaps(plan))
    sample_states(filler);
  else if (can_enumerate(filler->plan))
    enumerate(filler, heaps, 0, filler->plan->max);
  else
    sample(filler, heaps);
  for (Pool *pool = filler->pools; pool < filler->pools + TYPE_COUNT; pool++) {
    size_t distinct = 0;
    SORT(pool->positions, compare_positions);
    EACH (position, pool->positions)
      if (!distinct || compare_positions(position, &pool->positions.items[distinct - 1]) != 0)
        pool->positions.items[distinct++] = *position;
    pool->positions.count = distinct;
    pool->findings = NEW(filler->arena, Findings, distinct);
  }
  return filler->is_too_large ? NULL : filler->pools;
}

bool can_be_asked(const Pool *pool, size_t index, Ask ask) {
  Position position = pool->positions.items[index];
  if (ask == ASK_FIND)
    return position.count > 1;
  if (!is_plain_nim(position) || ask != ASK_MISTAKE)
    return !obstacle_to(ask, position);
  Arena *scratch = arena_new();
  bool tempts = tempting_moves(scratch, position).count > 0;
  arena_free(scratch);
  return tempts;
}

bool is_too_easy(Pool *pool, size_t index, Ask ask) {
  Findings *findings = &pool->findings[index];
  Position position = pool->positions.items[index];
  if (!findings->is_judged)
    findings->is_trivial = is_trivial(position);
  findings->is_judged = true;
  return findings->is_trivial || (ask == ASK_FIND && falls_to_arithmetic(position));
}

Work work_at(Pool *pool, size_t index) {
  Findings *findings = &pool->findings[index];
  if (!findings->is_measured)
    findings->work = work_of(pool->positions.items[index]);
  findings->is_measured = true;
  return findings->work;
}
