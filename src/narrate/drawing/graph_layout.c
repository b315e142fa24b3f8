#include "narrate/drawing/graph_layout.h"

#include <stdlib.h>

enum { LANE_BREADTH = 10 };

const Place *place_of(const GraphLayout *layout, size_t level, size_t node) {
  EACH (place, layout->levels[level])
    if (place->node == node)
      return place;
  return NULL;
}

static int by_rank(const void *a, const void *b) {
  const Place *first = a, *second = b;
  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  return first->node < second->node ? -1 : 1;
}

// A lane lies on the straight line between its ends. Where that meets a node, lanes to one node
// all pass on the same side, and those to the next level on the other.
static void add_lanes(Arena *arena, GraphLayout *layout, const GraphNode *nodes, size_t from,
                      size_t to) {
  size_t high = nodes[from].level, low = nodes[to].level;
  double start = place_of(layout, high, from)->rank, end = place_of(layout, low, to)->rank;
  for (size_t level = low + 1; level < high; level++) {
    double rank = end + (start - end) * (double)(level - low) / (double)(high - low);
    double side = (low % 2 ? 1e-3 : -1e-3) / (double)(low + 1);
    if (!place_of(layout, level, to))
      PUSH(arena, layout->levels[level], (Place){to, true, rank + side});
  }
}

static int breadth_of(const Place *place, int node_breadth) {
  return place->is_lane ? LANE_BREADTH : node_breadth;
}

// The nodes of a level are centred, and its lanes lie around them. Returns how far they reach.
static int spread(Places level, int node_breadth) {
  int edge = 0, first = -1, last = 0;
  EACH (place, level) {
    place->across = edge + breadth_of(place, node_breadth) / 2;
    edge += breadth_of(place, node_breadth);
    last = place->is_lane ? last : place->across;
    first = place->is_lane || first >= 0 ? first : place->across;
  }
  int middle = (first + last) / 2;
  EACH (place, level)
    place->across -= middle;
  return middle > edge - middle ? middle : edge - middle;
}

size_t top_level(GraphNodes graph) {
  size_t top = 0;
  EACH (node, graph)
    top = node->level > top ? node->level : top;
  return top;
}

GraphLayout lay_out_graph(Arena *arena, GraphNodes graph, int node_breadth) {
  const GraphNode *nodes = graph.items;
  size_t levels = top_level(graph) + 1;
  GraphLayout layout = {NEW(arena, Places, levels)};
  for (size_t i = 0; i < graph.count; i++)
    PUSH(arena, layout.levels[nodes[i].level], (Place){i});
  for (Places *level = layout.levels; level < layout.levels + levels; level++)
    for (size_t i = 0; i < level->count; i++)
      level->items[i].rank = (double)i - (double)(level->count - 1) / 2;
  for (size_t i = 0; i < graph.count; i++)
    EACH (child, nodes[i].children)
      add_lanes(arena, &layout, nodes, i, *child);
  for (Places *level = layout.levels; level < layout.levels + levels; level++) {
    SORT(*level, by_rank);
    int breadth = 2 * spread(*level, node_breadth);
    layout.breadth = breadth > layout.breadth ? breadth : layout.breadth;
  }
  for (Places *level = layout.levels; level < layout.levels + levels; level++)
    EACH (place, *level)
      place->across += layout.breadth / 2;
  return layout;
}
