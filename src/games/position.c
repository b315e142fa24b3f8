#include "games/position.h"

#include <stdlib.h>
#include <string.h>

const char *rule_name(Rule rule) {
  return rule == RULE_MISERE ? "misere" : "normal";
}

const char *player_name(Player player) {
  return player == PLAYER_FIRST ? "first" : "second";
}

Player opponent_of(Player player) {
  return player == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
}

Census census_of(Position position) {
  Census census = {0};
  for (size_t i = 0; i < position.count; i++) {
    census.ones += position.heaps[i] == 1;
    census.large += position.heaps[i] > 1;
    census.stones += position.heaps[i];
    if (position.heaps[i] > position.heaps[census.largest])
      census.largest = i;
  }
  return census;
}

Position sum_of(Arena *arena, States states, Rule rule) {
  Position sum = {.rule = rule, .states = {NEW(arena, State, states.count), states.count}};
  EACH (state, states)
    sum.count += state->count;
  Stones *numbers = NEW(arena, Stones, sum.count);
  sum.heaps = numbers;
  for (size_t i = 0; i < states.count; numbers += states.items[i++].count) {
    sum.states.items[i] = states.items[i];
    sum.states.items[i].numbers =
        memcpy(numbers, states.items[i].numbers, states.items[i].count * sizeof *numbers);
  }
  return sum;
}

bool is_plain_nim(Position position) {
  return !position.states.count;
}

size_t state_count(Position position) {
  return is_plain_nim(position) ? position.count : position.states.count;
}

Position after_move(Arena *arena, Position position, Move move) {
  assert(move.heap < state_count(position));
  if (is_plain_nim(position)) {
    Stones *heaps = NEW(arena, Stones, position.count);
    memcpy(heaps, position.heaps, position.count * sizeof *heaps);
    heaps[move.heap] = move.to;
    return (Position){heaps, position.count, position.rule};
  }
  assert(move.parts.count);
  States states = {0};
  for (size_t heap = 0; heap < position.states.count; heap++) {
    States kept = heap == move.heap ? move.parts : (States){&position.states.items[heap], 1};
    EACH (state, kept)
      PUSH(arena, states, *state);
  }
  return sum_of(arena, states, position.rule);
}

Move keep_move(Arena *arena, Move move) {
  if (move.parts.count)
    move.parts = sum_of(arena, move.parts, RULE_NORMAL).states;
  return move;
}

Move reduce_heap(Arena *arena, Position position, size_t heap, Stones to) {
  if (is_plain_nim(position))
    return (Move){heap, position.heaps[heap], to};
  State before = position.states.items[heap], after = {before.game, &to, 1};
  return keep_move(arena, (Move){heap, *before.numbers, to, {&after, 1}});
}

int compare_numbers(const void *a, const void *b) {
  Stones first = *(const Stones *)a, second = *(const Stones *)b;
  return (first > second) - (first < second);
}

static int larger_first(const void *a, const void *b) {
  return compare_numbers(b, a);
}

Position sorted_position(Arena *arena, Position position) {
  Stones *heaps = NEW(arena, Stones, position.count);
  size_t count = 0;
  for (size_t i = 0; i < position.count; i++)
    if (position.heaps[i])
      heaps[count++] = position.heaps[i];
  qsort(heaps, count, sizeof *heaps, larger_first);
  return (Position){heaps, count, position.rule};
}

int compare_positions(const void *a, const void *b) {
  const Position *first = a, *second = b;
  for (size_t i = 0; i < first->count && i < second->count; i++)
    if (first->heaps[i] != second->heaps[i])
      return larger_first(&first->heaps[i], &second->heaps[i]);
  return (first->count > second->count) - (first->count < second->count);
}

Stones nim_sum(Position position) {
  Stones sum = 0;
  for (size_t i = 0; i < position.count; i++)
    sum ^= position.heaps[i];
  return sum;
}

Position under_other_rule(Position position) {
  position.rule = position.rule == RULE_NORMAL ? RULE_MISERE : RULE_NORMAL;
  return position;
}

Numbers as_set(Arena *arena, Numbers numbers) {
  Numbers sorted = {0}, set = {0};
  EACH (number, numbers)
    PUSH(arena, sorted, *number);
  SORT(sorted, compare_numbers);
  EACH (number, sorted)
    if (!set.count || *number != LAST(set))
      PUSH(arena, set, *number);
  return set;
}
