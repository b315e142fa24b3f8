// Adds stones one at a time, to a heap or as a new heap, and keeps each position once.
#include "base/limits.h"
#include "engine/engine.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  Position position;
  size_t parent;
} Growth;

typedef LIST(Growth) Growths;

static int compare_growths(const void *a, const void *b) {
  return compare_positions(a, b);
}

static void add_node(Arena *arena, Trace *trace, Position position) {
  PUSH(arena, trace->nodes, (GraphNode){position, nim_sum(position), winner_of(position)});
}

// Growing only the first of equal heaps keeps the heaps sorted and the children distinct.
static void grow(Arena *arena, Position position, size_t parent, Growths *growths) {
  for (size_t heap = 0; heap <= position.count; heap++) {
    bool is_new = heap == position.count;
    if (!is_new && heap > 0 && position.heaps[heap] == position.heaps[heap - 1])
      continue;
    Stones *heaps = NEW(arena, Stones, position.count + 1);
    memcpy(heaps, position.heaps, position.count * sizeof *heaps);
    heaps[heap]++;
    PUSH(arena, *growths, (Growth){{heaps, position.count + is_new, position.rule}, parent});
  }
}

static TreeLevel next_level(Arena *arena, Trace *trace, TreeLevel level) {
  Growths growths = {0};
  for (size_t i = level.first; i < level.first + level.count; i++)
    grow(arena, trace->nodes.items[i].position, i, &growths);
  SORT(growths, compare_growths);
  size_t first = trace->nodes.count;
  EACH (growth, growths) {
    if (growth == growths.items || compare_growths(growth - 1, growth) != 0)
      add_node(arena, trace, growth->position);
    PUSH(arena, trace->nodes.items[growth->parent].children, (uint32_t)trace->nodes.count - 1);
  }
  return (TreeLevel){level.stones + 1, first, trace->nodes.count - first, 0};
}

static void find_example(Arena *arena, Trace *trace, FindingKind kind, Player before,
                         Player after) {
  for (size_t parent = 0; parent < trace->nodes.count; parent++)
    EACH (child, trace->nodes.items[parent].children)
      if (trace->nodes.items[parent].winner == before &&
          trace->nodes.items[*child].winner == after) {
        record_step(arena, trace, (Step){STEP_TREE_FINDING, .finding = {kind, parent, *child}});
        return;
      }
}

const Trace *trace_tree(Arena *arena, Position position, size_t added) {
  Trace *trace = trace_new(arena, position);
  add_node(arena, trace, sorted_position(arena, position));
  TreeLevel level = {trace->census.stones, 0, 1, 0};
  for (;; level = next_level(arena, trace, level)) {
    if (trace->nodes.count > MAX_TREE_POSITIONS)
      return NULL;
    for (size_t i = level.first; i < trace->nodes.count; i++)
      level.second_wins += trace->nodes.items[i].winner == PLAYER_SECOND;
    record_step(arena, trace, (Step){STEP_TREE_LEVEL, .level = level});
    if (added-- == 0)
      break;
  }
  find_example(arena, trace, FINDING_LOSS_TO_WIN, PLAYER_SECOND, PLAYER_FIRST);
  find_example(arena, trace, FINDING_WIN_TO_LOSS, PLAYER_FIRST, PLAYER_SECOND);
  find_example(arena, trace, FINDING_WIN_TO_WIN, PLAYER_FIRST, PLAYER_FIRST);
  return trace;
}
