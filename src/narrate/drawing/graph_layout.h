// Places a graph in levels, so that no arrow runs through a node: one that passes a level gets a
// lane of its own there, which it shares with the other arrows to the same node.
//
// along    from the start towards the end of the game
// across   within a level
#pragma once

#include "engine/trace.h"

typedef struct {
  size_t node; // or, for a lane, the node that it leads to
  bool is_lane;
  double rank; // orders a level
  int across;  // of its middle
} Place;

typedef LIST(Place) Places;

typedef struct {
  Places *levels; // from the end of the game
  int breadth;
} GraphLayout;

// `node_breadth` includes the gap between two nodes.
GraphLayout lay_out_graph(Arena *arena, GraphNodes graph, int node_breadth);
size_t top_level(GraphNodes graph);
// Of the node on its own level, or of the lane to it on a higher one.
const Place *place_of(const GraphLayout *layout, size_t level, size_t node);
