// The graph of moves: every position that can arise, labelled backwards from the end.
#include "base/limits.h"
#include "engine/parts.h"
#include "engine/working.h"

#include <stdlib.h>

enum { NODES_WORKED = 16, OPTIONS_LISTED = 24 };

static int by_level(const void *a, const void *b) {
  const GraphNode *first = *(GraphNode *const *)a, *second = *(GraphNode *const *)b;
  if (first->level != second->level)
    return first->level < second->level ? -1 : 1;
  return first < second ? -1 : 1;
}

// The nodes are numbered as a breadth-first search meets them. Two coins on one square have two
// moves to each child, and one arrow.
static void add_nodes(Arena *arena, Trace *trace, Search *search, uint32_t start) {
  typedef struct {
    uint32_t node, last_parent; // each + 1, or 0
  } Met;
  Arena *scratch = arena_new();
  Met *met = NEW(scratch, Met, search->store.entries.count);
  Indexes queue = {0};
  PUSH(scratch, queue, start);
  met[start].node = 1;
  for (uint32_t parent = 0; parent < queue.count; parent++) {
    StoreEntry entry = search->store.entries.items[queue.items[parent]];
    GraphNode node = {position_at(arena, search, queue.items[parent]),
                      .winner = entry.value ? PLAYER_FIRST : PLAYER_SECOND, .value = entry.value,
                      .level = entry.level};
    Indexes options = options_at(scratch, search, queue.items[parent]);
    EACH (option, options) {
      if (!met[*option].node) {
        PUSH(scratch, queue, *option);
        met[*option].node = (uint32_t)queue.count;
      }
      if (met[*option].last_parent != parent + 1)
        PUSH(arena, node.children, met[*option].node - 1);
      met[*option].last_parent = parent + 1;
    }
    PUSH(arena, trace->nodes, node);
  }
  arena_free(scratch);
}

// False if there are too many.
static bool record_nodes(Arena *arena, Trace *trace, size_t most_nodes) {
  Search search = new_search(arena_new(), trace->position.rule, NULL);
  search.most_entries = most_nodes;
  search.most_moves = MAX_GRAPH_MOVES;
  uint32_t start;
  if (search_position(&search, trace->position, &start))
    add_nodes(arena, trace, &search, start);
  arena_free(search.store.arena);
  if (!trace->nodes.count)
    return false;
  if (can_value(trace->position))
    EACH (node, trace->nodes)
      EACH (state, node->position.states)
        node->sum ^= value_of(*state);
  LIST(GraphNode *) order = {0};
  EACH (node, trace->nodes)
    PUSH(arena, order, node);
  SORT(order, by_level);
  EACH (node, order)
    record_step(arena, trace,
                (Step){STEP_NODE_LABEL, .node = (size_t)(*node - trace->nodes.items)});
  return true;
}

// The winning moves first, and then the first of the others.
void record_options(Arena *arena, Trace *trace) {
  Position position = trace->position;
  Moves winning = trace->winning_moves;
  size_t listed = 0;
  for (; listed < winning.count && listed < OPTIONS_LISTED; listed++)
    record_step(arena, trace, (Step){STEP_OPTION, .option = {winning.items[listed]}});
  for (size_t heap = 0; heap < position.states.count; heap++) {
    Moves moves =
        moves_between(arena, state_at(position, heap), heap, 0, 2 * (size_t)OPTIONS_LISTED);
    EACH (move, moves)
      if (!has_move(winning, *move) && listed++ < OPTIONS_LISTED)
        record_step(arena, trace,
                    (Step){STEP_OPTION, .option = {*move, refutation_of(arena, position, *move)}});
  }
}

// How the winner goes on, unless the game is over by then.
static void record_sequel(Arena *arena, Trace *trace) {
  if (!trace->winning_moves.count)
    return;
  Position left = after_move(arena, trace->position, *trace->winning_moves.items);
  Moves replies = moves_between(arena, state_at(left, 0), 0, 0, 1);
  const Refutation *sequel = replies.count ? refutation_of(arena, left, *replies.items) : NULL;
  if (sequel && sequel->reply)
    record_step(arena, trace, (Step){STEP_SEQUEL, .refutation = sequel});
}

// A small graph is labelled whole. Of a larger one, only the first moves can be shown.
void record_search(Arena *arena, Trace *trace) {
  size_t moves = 0;
  EACH (state, trace->position.states)
    moves += count_moves(*state);
  record_step(arena, trace, (Step){STEP_SEARCH, .moves = moves});
  State first = state_at(trace->position, 0);
  if (is_lone_board(trace->position) && is_general(first.game) && !first.game->splits) {
    const Chart *chart = chart_states(arena, trace->position, first.game, labelling_in(trace));
    record_chart(arena, trace, chart, false);
    trace->working = work_out_own(arena, chart, first);
    record_options(arena, trace);
    record_sequel(arena, trace);
  } else if (!record_nodes(arena, trace, NODES_WORKED)) {
    record_options(arena, trace);
  }
}

const Trace *trace_graph(Arena *arena, Position position) {
  Trace *trace = blank_trace(arena, position);
  if (!record_nodes(arena, trace, MAX_GRAPH_NODES))
    return NULL;
  trace->winner = trace->nodes.items[0].winner;
  record_step(arena, trace, (Step){STEP_VERDICT});
  return trace;
}
