#include "games/solve.h"

#include "games/moves.h"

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
  return alone && alone->as_heaps ? METHOD_DISGUISE : METHOD_VALUES;
}

Labelling labelling_of(Position position) {
  return method_of(position) == METHOD_LABELS ? winner_labelling(position.rule) : BY_GRUNDY_VALUE;
}

Stones value_of(State state) {
  if (is_heap(state))
    return is_nim(state.game) ? *state.numbers
                              : label_of(state.game, BY_GRUNDY_VALUE, *state.numbers);
  Arena *scratch = arena_new();
  Stones value = nim_sum(state.game->as_heaps(scratch, state));
  arena_free(scratch);
  return value;
}

Position values_of(Arena *arena, Position position) {
  if (is_plain_nim(position))
    return position;
  if (method_of(position) == METHOD_DISGUISE)
    return position.states.items->game->as_heaps(arena, *position.states.items);
  Numbers values = {0};
  EACH (state, position.states)
    if (position.rule == RULE_NORMAL)
      PUSH(arena, values, value_of(*state));
  return (Position){values.items, values.count};
}

static Stones label_at(Position position, State state) {
  return method_of(position) == METHOD_LABELS
             ? label_of(state.game, labelling_of(position), *state.numbers)
             : value_of(state);
}

static Stones sum_of_labels(Position position) {
  Stones sum = 0;
  EACH (state, position.states)
    sum ^= label_at(position, *state);
  return sum;
}

Player winner_of(Position position) {
  bool first_wins = is_plain_nim(position) ? first_wins_nim(position) : sum_of_labels(position);
  return first_wins ? PLAYER_FIRST : PLAYER_SECOND;
}

// Every move of such a board changes one of its Nim heaps.
static void add_disguised_moves(Arena *arena, State board, size_t heap, Stones sum, Moves *moves) {
  Position heaps = board.game->as_heaps(arena, board);
  for (size_t i = 0; i < heaps.count; i++) {
    Move move;
    if (board.game->as_move(arena, board, (Move){i, heaps.heaps[i], heaps.heaps[i] ^ sum}, &move)) {
      move.heap = heap;
      PUSH(arena, *moves, move);
    }
  }
}

// A heap may have tens of thousands of options, so only the wanted ones are kept.
static void add_moves_to_label(Arena *arena, Position position, size_t heap, Stones wanted,
                               Moves *moves) {
  Arena *scratch = arena_new();
  State state = state_at(position, heap);
  Labelling labelling = labelling_of(position);
  Moves all = moves_from(scratch, state, heap);
  EACH (move, all)
    if (label_after(state.game, labelling, *move) == wanted)
      PUSH(arena, *moves, *move);
  arena_free(scratch);
}

Moves winning_moves(Arena *arena, Position position) {
  if (is_plain_nim(position))
    return winning_in_nim(arena, position);
  Moves moves = {0};
  Stones sum = sum_of_labels(position);
  for (size_t heap = 0; sum && heap < position.states.count; heap++) {
    State state = position.states.items[heap];
    if (state.game->as_heaps)
      add_disguised_moves(arena, state, heap, sum, &moves);
    else
      add_moves_to_label(arena, position, heap, label_at(position, state) ^ sum, &moves);
  }
  return moves;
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
