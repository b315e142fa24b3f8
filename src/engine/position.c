#include "engine/position.h"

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

Twins find_twins(Arena *arena, Position position) {
  Twins twins = {0};
  bool *matched = NEW(arena, bool, position.count);
  for (size_t i = 0; i < position.count; i++) {
    if (matched[i] || position.heaps[i] == 0)
      continue;
    size_t twin = i + 1;
    while (twin < position.count && position.heaps[twin] != position.heaps[i])
      twin++;
    if (twin == position.count) {
      PUSH(arena, twins.rest, i);
    } else {
      matched[twin] = true;
      PUSH(arena, twins.paired, i);
      PUSH(arena, twins.paired, twin);
    }
  }
  return twins;
}

Position after_move(Arena *arena, Position position, Move move) {
  Stones *heaps = NEW(arena, Stones, position.count);
  memcpy(heaps, position.heaps, position.count * sizeof *heaps);
  assert(move.heap < position.count && heaps[move.heap] == move.from);
  heaps[move.heap] = move.to;
  return (Position){heaps, position.count, position.rule};
}

static int larger_first(const void *a, const void *b) {
  Stones first = *(const Stones *)a, second = *(const Stones *)b;
  return (first < second) - (first > second);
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

bool in_misere_endgame(Position position) {
  return position.rule == RULE_MISERE && census_of(position).large <= 1;
}

Player winner_of(Position position) {
  Player by_sum = nim_sum(position) ? PLAYER_FIRST : PLAYER_SECOND;
  bool reversed = position.rule == RULE_MISERE && census_of(position).large == 0;
  return reversed ? opponent_of(by_sum) : by_sum;
}

// A move wins when it leaves the sum 0, or in misère play, if no heap above 1 remains, the sum 1.
Moves winning_moves(Arena *arena, Position position) {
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

bool has_move(Moves moves, Move move) {
  EACH (other, moves)
    if (other->heap == move.heap && other->to == move.to)
      return true;
  return false;
}

Change compare_heaps(Arena *arena, Position before, Position after) {
  if (before.count != after.count)
    return (Change){.fault = FAULT_HEAP_COUNT};
  Change change = {0};
  for (size_t heap = 0; heap < before.count; heap++)
    if (before.heaps[heap] != after.heaps[heap])
      PUSH(arena, change.heaps, heap);
  if (change.heaps.count == 0)
    return (Change){.fault = FAULT_NO_CHANGE};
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

Position under_other_rule(Position position) {
  position.rule = position.rule == RULE_NORMAL ? RULE_MISERE : RULE_NORMAL;
  return position;
}
