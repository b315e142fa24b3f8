#include "games/solve.h"

#include "games/moves.h"

#include <stdlib.h>

bool in_misere_endgame(Position position) {
  return is_plain_nim(position) && position.rule == RULE_MISERE && census_of(position).large <= 1;
}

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

Method method_of(Position position) {
  if (is_plain_nim(position))
    return METHOD_NIM;
  const Game *alone = position.states.count == 1 ? position.states.items->game : NULL;
  if (alone && only_takes(alone))
    return METHOD_LABELS;
  if (position.rule == RULE_MISERE)
    return METHOD_SEARCH;
  const Theorem *theorem = alone ? alone->theorem : NULL;
  if (theorem && (!theorem->covers || theorem->covers(*position.states.items)))
    return METHOD_THEOREM;
  if (alone && is_lone_board(position) && !alone->splits)
    return alone->as_move ? METHOD_DISGUISE : METHOD_SEARCH;
  return METHOD_VALUES;
}

static bool needs_search(State state) {
  return !is_heap(state) && !state.game->as_heaps;
}

bool can_value(Position position) {
  Stones value;
  EACH (state, position.states)
    if (needs_search(*state) && !searched_value(state_alone(state, RULE_NORMAL), &value))
      return false;
  return true;
}

// A user's rule is tabulated before a sum is searched, since only that can name a cycle.
bool can_solve(Position position) {
  Stones value;
  if (method_of(position) == METHOD_THEOREM)
    return true;
  if (method_of(position) != METHOD_SEARCH)
    return can_value(position);
  EACH (state, position.states)
    if (state->game->rulebook && (position.states.count > 1 || state->game->splits) &&
        !can_value(state_alone(state, RULE_NORMAL)))
      return false;
  return searched_value(position, &value);
}

typedef struct {
  Visitor visitor;
  bool all;
} Scout;

static void scout_option(Visitor *visitor, Move move) {
  ((Scout *)visitor)->all &= can_solve(state_alone(&move.board->after, RULE_NORMAL));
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

Stones value_of(State state) {
  if (needs_search(state))
    return known_value(state_alone(&state, RULE_NORMAL));
  if (is_heap(state))
    return is_nim(state.game) ? *state.numbers
                              : label_of(state.game, BY_GRUNDY_VALUE, *state.numbers);
  Arena *scratch = arena_new();
  Stones value = nim_sum(state.game->as_heaps(scratch, state));
  arena_free(scratch);
  return value;
}

Stones value_after(State state, Move move) {
  if (!move.board)
    return label_after(state.game, BY_GRUNDY_VALUE, move);
  return value_of(move.board->after) ^ (move.board->other ? value_of(other_part(move.board)) : 0);
}

Numbers labels_reached(Arena *arena, State state, Labelling labelling) {
  Arena *scratch = arena_new();
  Moves moves = moves_from(scratch, state, 0);
  Numbers labels = {0}, reached = {0};
  EACH (move, moves)
    PUSH(scratch, labels,
         move->board ? value_after(state, *move) : label_after(state.game, labelling, *move));
  SORT(labels, compare_numbers);
  EACH (label, labels)
    if (label == labels.items || *label != label[-1])
      PUSH(arena, reached, *label);
  arena_free(scratch);
  return reached;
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

static Stones label_at(Position position, State state) {
  return method_of(position) == METHOD_LABELS
             ? label_of(state.game, winner_labelling(position.rule), *state.numbers)
             : value_of(state);
}

static Stones sum_of_labels(Position position) {
  if (method_of(position) == METHOD_SEARCH)
    return known_value(position);
  if (method_of(position) == METHOD_THEOREM)
    return !sole_game(position)->theorem->is_lost(*position.states.items);
  Stones sum = 0;
  EACH (state, position.states)
    sum ^= label_at(position, *state);
  return sum;
}

Player winner_of(Position position) {
  bool first_wins = is_plain_nim(position) ? first_wins_nim(position) : sum_of_labels(position);
  return first_wins ? PLAYER_FIRST : PLAYER_SECOND;
}

// `sum` is that of the labels before the move.
static bool wins(Arena *scratch, Position position, Move move, Stones sum) {
  State state = state_at(position, move.heap);
  if (method_of(position) == METHOD_SEARCH)
    return !known_value(after_move(scratch, position, move));
  if (method_of(position) == METHOD_THEOREM)
    return state.game->theorem->is_lost(move.board->after);
  if (method_of(position) == METHOD_LABELS)
    return !label_after(state.game, winner_labelling(position.rule), move);
  return value_after(state, move) == (value_of(state) ^ sum);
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
