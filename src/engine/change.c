#include "engine/change.h"

static Change compare_in_order(Arena *arena, Position before, Position after) {
  Change change = {0};
  for (size_t heap = 0; heap < before.count; heap++)
    if (before.heaps[heap] != after.heaps[heap])
      PUSH(arena, change.heaps, heap);
  if (change.heaps.count == 0)
    return (Change){FAULT_NO_CHANGE};
  size_t heap = change.heaps.items[0];
  change.move = (Move){heap, before.heaps[heap], after.heaps[heap]};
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

// Two have come only of a token that splits.
static Change compare_boards(Arena *arena, Change change, State gone, States parts) {
  bool is_reversed = *parts.items->numbers > *LAST(parts).numbers;
  State come = parts.items[is_reversed];
  const Stones *other = parts.count > 1 ? parts.items[!is_reversed].numbers : NULL;
  const Move *move = move_between(arena, gone, change.heaps.items[0], come, other);
  change.fault = move ? FAULT_NONE : FAULT_NOT_ALLOWED;
  change.move = move ? *move : board_move(arena, come, come.numbers, (Hop){0});
  change.move.heap = change.heaps.items[0];
  assert(change.move.board);
  ((BoardMove *)change.move.board)->other = other;
  return change;
}

// Where heaps split, their order tells nothing. One must go, and at most two of its game come.
static Change compare_in_any_order(Arena *arena, Position before, Position after) {
  Change change = {0};
  States come = unmatched_states(arena, before, after, &change.heaps);
  EACH (state, come)
    if (first_heap_of(before, state->game) == before.states.count)
      return (Change){FAULT_OTHER_GAME};
  if (!change.heaps.count)
    return (Change){come.count ? FAULT_HEAP_GROWS : FAULT_NO_CHANGE};
  if (change.heaps.count > 1)
    return (Change){FAULT_SEVERAL_HEAPS};
  State gone = before.states.items[change.heaps.items[0]];
  if (!is_heap(gone))
    return come.count && come.count <= 1U + is_token(gone) && come.items->game == gone.game &&
                   LAST(come).game == gone.game
               ? compare_boards(arena, change, gone, come)
               : (Change){FAULT_SEVERAL_HEAPS};
  Move *move = &change.move;
  *move = (Move){change.heaps.items[0], *gone.numbers};
  EACH (state, come) {
    if (state->game != gone.game)
      return (Change){FAULT_SEVERAL_HEAPS};
    Stones size = *state->numbers, other = move->to;
    move->split = size < other ? size : other;
    move->to = size < other ? other : size;
  }
  change.fault = come.count > 2                        ? FAULT_MANY_PARTS
                 : move->split + move->to > move->from ? FAULT_HEAP_GROWS
                                                       : FAULT_NONE;
  return change;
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
  return change;
}
