#include "engine/change.h"

#include <stdlib.h>

static Change compare_in_order(Arena *arena, Position before, Position after) {
  Change change = {0};
  for (size_t heap = 0; heap < before.count; heap++)
    if (before.heaps[heap] != after.heaps[heap])
      PUSH(arena, change.heaps, heap);
  if (change.heaps.count == 0)
    return (Change){FAULT_NO_CHANGE};
  size_t heap = change.heaps.items[0];
  change.move = reduce_heap(arena, before, heap, after.heaps[heap]);
  if (change.heaps.count > 1) {
    Position sorted[] = {sorted_position(arena, before), sorted_position(arena, after)};
    change.fault =
        compare_positions(&sorted[0], &sorted[1]) ? FAULT_SEVERAL_HEAPS : FAULT_REORDERED;
  } else if (change.move.to > change.move.from) {
    change.fault = FAULT_HEAP_GROWS;
  }
  return change;
}

// Matches off the states that both sides have. Returns those that are left of `after`.
static States unmatched_states(Arena *arena, Position before, Position after, HeapList *gone) {
  bool *matched = NEW(arena, bool, after.states.count);
  for (size_t heap = 0; heap < before.states.count; heap++) {
    size_t twin = 0;
    while (twin < after.states.count &&
           (matched[twin] || !is_same_state(after.states.items[twin], before.states.items[heap])))
      twin++;
    if (twin < after.states.count)
      matched[twin] = true;
    else if (!is_empty_heap(before.states.items[heap]))
      PUSH(arena, *gone, heap);
  }
  States come = {0};
  EACH (state, after.states)
    if (!matched[state - after.states.items] && !is_empty_heap(*state))
      PUSH(arena, come, *state);
  return come;
}

static int smaller_first(const void *a, const void *b) {
  return compare_numbers(((const State *)a)->numbers, ((const State *)b)->numbers);
}

static Change compare_heaps(Arena *arena, Change change, Position before, States parts) {
  Stones from = *state_at(before, change.move.heap).numbers, left = 0;
  change.move =
      reduce_heap(arena, before, change.move.heap, parts.count ? *LAST(parts).numbers : 0);
  if (parts.count)
    change.move.parts = parts;
  EACH (part, parts)
    left += *part->numbers;
  if (parts.count > 2)
    change.fault = FAULT_MANY_PARTS;
  else if (left > from)
    change.fault = FAULT_HEAP_GROWS;
  return change;
}

static Change compare_boards(Arena *arena, Change change, State gone, States parts) {
  if (!parts.count || (parts.count > 1 && !(gone.game->rulebook && is_token(gone))))
    return (Change){FAULT_SEVERAL_HEAPS};
  change.move.parts = parts;
  const Move *move = move_like(arena, gone, change.move);
  if (move)
    change.move = *move;
  else
    change.fault = FAULT_NOT_ALLOWED;
  return change;
}

// Where heaps split, their order tells nothing. One state must go, and its parts come.
static Change compare_in_any_order(Arena *arena, Position before, Position after) {
  Change change = {0};
  States come = unmatched_states(arena, before, after, &change.heaps);
  EACH (state, come)
    if (first_heap_of(before, state->game) == before.states.count)
      return (Change){FAULT_OTHER_GAME};
  if (!change.heaps.count)
    return (Change){come.count ? FAULT_HEAP_GROWS : FAULT_NO_CHANGE};
  change.move.heap = change.heaps.items[0];
  State gone = state_at(before, change.move.heap);
  bool is_one_state = change.heaps.count == 1;
  EACH (state, come)
    is_one_state &= state->game == gone.game;
  if (!is_one_state)
    return (Change){FAULT_SEVERAL_HEAPS};
  SORT(come, smaller_first);
  return is_heap(gone) ? compare_heaps(arena, change, before, come)
                       : compare_boards(arena, change, gone, come);
}

static bool has_same_heaps(Position before, Position after) {
  bool is_same = before.count == after.count && !has_board(before) && !has_board(after);
  for (size_t heap = 0; is_same && heap < before.count; heap++)
    is_same = state_at(before, heap).game == state_at(after, heap).game;
  return is_same;
}

Change change_between(Arena *arena, Position before, Position after) {
  bool is_aligned = has_same_heaps(before, after);
  Change change = is_aligned ? compare_in_order(arena, before, after) : (Change){FAULT_HEAP_COUNT};
  if (change.fault != FAULT_NONE && !is_plain_nim(before) && !(is_aligned && takes_only(before)))
    change = compare_in_any_order(arena, before, after);
  if (change.fault == FAULT_NONE && !is_legal(before, change.move))
    change.fault = FAULT_NOT_ALLOWED;
  if (change.fault == FAULT_NOT_ALLOWED) {
    State state = state_at(before, change.move.heap);
    change.breach = state.game->breach(arena, state, change.move);
  }
  return change;
}
