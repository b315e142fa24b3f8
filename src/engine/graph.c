// The graph of moves: every position that can arise, labelled backwards from the end.
#include "base/limits.h"
#include "engine/parts.h"

#include <stdlib.h>

enum { NODES_WORKED = 16, OPTIONS_LISTED = 24 };

static int by_level(const void *a, const void *b) {
  const GraphNode *first = *(GraphNode *const *)a, *second = *(GraphNode *const *)b;
  if (first->level != second->level)
    return first->level < second->level ? -1 : 1;
  return first < second ? -1 : 1;
}

// Two coins on one square have two moves to each child.
static void drop_repeated_children(Arena *arena, Search *search) {
  const SearchNode **last_parent = NEW(arena, const SearchNode *, search->nodes.count);
  EACH (node, search->nodes) {
    Indexes all = node->children;
    node->children.count = 0;
    EACH (child, all)
      if (last_parent[*child] != node) {
        last_parent[*child] = node;
        node->children.items[node->children.count++] = *child;
      }
  }
}

// The nodes are numbered as a breadth-first search finds them. False if there are too many.
static bool record_nodes(Arena *arena, Trace *trace, size_t most_nodes) {
  Search search = {arena, trace->position.rule, most_nodes, MAX_GRAPH_MOVES};
  for (uint32_t node = search_find(&search, trace->position);
       node < search.nodes.count && search.status == SEARCH_SOUND; node++)
    search_expand(&search, node);
  if (search.status != SEARCH_SOUND || !search_label(&search, 0))
    return false;
  drop_repeated_children(arena, &search);
  bool has_values = can_value(trace->position);
  EACH (found, search.nodes) {
    GraphNode node = {search_position(arena, &search, (uint32_t)trace->nodes.count),
                      0,
                      found->value ? PLAYER_FIRST : PLAYER_SECOND,
                      found->children,
                      found->value,
                      found->level};
    EACH (state, node.position.states)
      node.sum ^= has_values ? value_of(*state) : 0;
    PUSH(arena, trace->nodes, node);
  }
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

// A small graph is labelled whole. Of a larger one, only the first moves can be shown.
void record_search(Arena *arena, Trace *trace) {
  size_t moves = 0;
  EACH (state, trace->position.states)
    moves += count_moves(*state);
  record_step(arena, trace, (Step){STEP_SEARCH, .moves = moves});
  const Game *game = trace->position.states.items->game;
  if (is_lone_board(trace->position) && is_general(game) && !game->splits) {
    record_chart(arena, trace, game);
    record_options(arena, trace);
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
