#include "games/solve.h"

#include "games/moves.h"
#include "games/sizes.h"
#include "games/theorem.h"

static bool first_wins_nim(Position position) {
  bool is_reversed = position.rule == RULE_MISERE && census_of(position).large == 0;
  return (nim_sum(position) != 0) != is_reversed;
}

// A move wins when it leaves the sum 0, or in misère play, if no heap above 1 remains, the sum 1.
static Moves winning_in_nim(Arena *arena, Position position) {
  Moves moves = {0};
  Stones sum = nim_sum(position);
  size_t large = census_of(position).large;
  for (size_t i = 0; i < position.count; i++) {
    Stones from = position.heaps[i], others = sum ^ from;
    size_t other_large_heaps = from > 1 ? large - 1 : large;
    Stones to = others; // cancels the other heaps
    if (position.rule == RULE_MISERE && other_large_heaps == 0)
      to = others ? 0 : 1; // they are single stones, and their number must end up odd
    if (to < from)
      PUSH(arena, moves, (Move){i, from, to});
  }
  return moves;
}

static bool needs_search(State state, Labelling labelling) {
  if (labelling == BY_MISERE_WINNER)
    return !only_takes(state.game);
  return !is_heap(state) && !state.game->as_heaps;
}

bool can_label(State state, Labelling labelling) {
  Stones value;
  return !needs_search(state, labelling) ||
         searched_value(state_alone(&state, rule_of(labelling)), &value);
}

bool can_value(Position position) {
  EACH (state, position.states)
    if (!can_label(*state, BY_GRUNDY_VALUE))
      return false;
  return true;
}

// A user's rule is searched alone before a sum is, since only that can name a cycle.
bool can_solve(Position position) {
  Stones value;
  if (method_of(position) == METHOD_THEOREM)
    return true;
  if (method_of(position) != METHOD_SEARCH)
    return can_value(position);
  EACH (state, position.states)
    if (state->game->rulebook && (position.states.count > 1 || state->game->splits) &&
        !can_label(*state, BY_GRUNDY_VALUE))
      return false;
  return searched_value(position, &value);
}

typedef struct {
  Visitor visitor;
  bool all;
} Scout;

static void scout_option(Visitor *visitor, Move move) {
  ((Scout *)visitor)->all &= can_solve(state_alone(move.parts.items, RULE_NORMAL));
}

bool can_play(Position position) {
  Scout scout = {{scout_option}, can_solve(position)};
  if (method_of(position) == METHOD_THEOREM && sole_game(position)->theorem->covers)
    visit_moves(*position.states.items, 0, &scout.visitor);
  return scout.all;
}

static Stones known_value(Position position) {
  Stones value;
  bool is_known = searched_value(position, &value);
  assert(is_known);
  return value;
}

static Stones value_by_theory(State state) {
  if (state.game->takes_any)
    return *state.numbers;
  if (is_heap(state))
    return label_of_size(state.game, BY_GRUNDY_VALUE, *state.numbers);
  Arena *scratch = arena_new();
  Stones value = nim_sum(state.game->as_heaps(scratch, state));
  arena_free(scratch);
  return value;
}

Stones label_of(State state, Labelling labelling) {
  // P and N have a row of their own, whose period may be shorter than that of the values.
  if (labelling != BY_GRUNDY_VALUE && only_takes(state.game))
    return label_of_size(state.game, labelling, *state.numbers);
  Stones value = needs_search(state, labelling)
                     ? known_value(state_alone(&state, rule_of(labelling)))
                     : value_by_theory(state);
  return labelling == BY_GRUNDY_VALUE ? value : value != 0;
}

Stones value_of(State state) {
  return label_of(state, BY_GRUNDY_VALUE);
}

Stones label_after(Move move, Labelling labelling) {
  if (move.parts.count == 1)
    return label_of(left_by(move), labelling);
  Stones value = 0;
  if (labelling == BY_MISERE_WINNER) {
    Arena *scratch = arena_new();
    value = known_value(sum_of(scratch, move.parts, RULE_MISERE));
    arena_free(scratch);
  } else {
    EACH (part, move.parts)
      value ^= value_of(*part);
  }
  return labelling == BY_GRUNDY_VALUE ? value : value != 0;
}

Position values_of(Arena *arena, Position position) {
  if (is_plain_nim(position))
    return position;
  State first = *position.states.items;
  if (method_of(position) == METHOD_DISGUISE || method_of(position) == METHOD_THEOREM)
    return first.game->as_heaps ? first.game->as_heaps(arena, first) : (Position){0};
  return grundy_values_of(arena, position);
}

Position grundy_values_of(Arena *arena, Position position) {
  Numbers values = {0};
  EACH (state, position.states)
    if (position.rule == RULE_NORMAL)
      PUSH(arena, values, value_of(*state));
  return (Position){values.items, values.count};
}

// 0 if the position is lost; in a sum, the nim-sum of its values.
static Stones sum_of_labels(Position position) {
  State first = *position.states.items;
  switch (method_of(position)) {
  case METHOD_SEARCH: return known_value(position);
  case METHOD_THEOREM: return !first.game->theorem->is_lost(first);
  case METHOD_LABELS: return label_of(first, winner_labelling(position.rule));
  case METHOD_NIM:
  case METHOD_VALUES:
  case METHOD_DISGUISE: break;
  }
  Stones sum = 0;
  EACH (state, position.states)
    sum ^= value_of(*state);
  return sum;
}

Player winner_of(Position position) {
  bool first_wins = is_plain_nim(position) ? first_wins_nim(position) : sum_of_labels(position);
  return first_wins ? PLAYER_FIRST : PLAYER_SECOND;
}

// `sum` is that of the labels before the move.
static bool wins(Arena *scratch, Position position, Move move, Stones sum) {
  State state = state_at(position, move.heap);
  switch (method_of(position)) {
  case METHOD_SEARCH: return !known_value(after_move(scratch, position, move));
  case METHOD_THEOREM: return state.game->theorem->is_lost(left_by(move));
  case METHOD_LABELS: return !label_after(move, winner_labelling(position.rule));
  case METHOD_NIM:
  case METHOD_VALUES:
  case METHOD_DISGUISE: break;
  }
  return label_after(move, BY_GRUNDY_VALUE) == (value_of(state) ^ sum);
}

typedef struct {
  Visitor visitor;
  Arena *arena;
  Position position;
  Stones sum;
  Moves winning;
} Sieve;

static void keep_if_winning(Visitor *visitor, Move move) {
  Sieve *sieve = (Sieve *)visitor;
  if (wins(visitor->arena, sieve->position, move, sieve->sum))
    PUSH(sieve->arena, sieve->winning, keep_move(sieve->arena, move));
}

// A state may have a great many moves, so only those that win are kept.
Moves winning_moves(Arena *arena, Position position) {
  if (is_plain_nim(position))
    return winning_in_nim(arena, position);
  Sieve sieve = {{keep_if_winning}, arena, position, sum_of_labels(position)};
  for (size_t heap = 0; sieve.sum && heap < position.states.count; heap++) {
    State state = position.states.items[heap];
    if (!state.game->as_move || position.rule == RULE_MISERE) {
      visit_moves(state, heap, &sieve.visitor);
      continue;
    }
    sieve.visitor.arena = arena_new();
    Moves moves = moves_adding(sieve.visitor.arena, state, heap, sieve.sum);
    EACH (move, moves)
      keep_if_winning(&sieve.visitor, *move);
    arena_free(sieve.visitor.arena);
  }
  return sieve.winning;
}

Move best_move(Arena *arena, Position position, const Move *previous) {
  Moves winning = winning_moves(arena, position);
  EACH (move, winning)
    if (previous && move->from == previous->from && move->to == previous->to)
      return *move;
  const Move *best = winning.items;
  for (size_t heap = 0; !winning.count && heap < state_count(position); heap++) {
    const Move *greediest = last_moves(arena, position, heap, 1).items;
    if (greediest && (!best || taken_by(*greediest) > taken_by(*best)))
      best = greediest;
  }
  assert(best);
  return *best;
}
