#pragma once

#include "narrate/canvas.h"

// "2, 1"; the heaps of different games are parted by "|".
const char *graph_node_text(Narrator *n, const GraphNode *node);
// The part that lights a node's level.
const char *level_name(Narrator *n, const GraphNode *node);
// With the levels below `labelled` labelled. NULL if it is too large.
Node *graph_figure(Narrator *n, size_t labelled, bool marks_winning);

// What a node shows.
typedef struct {
  const char *name, *label, *part; // the last two may be NULL
  bool is_lost;
  size_t tokens;
  size_t marked_from; // counts from 1: the node whose arrow to this one is highlighted
  size_t spot;        // counts from 1
} Face;

// In levels. False if it is too large.
bool draw_graph(Canvas *canvas, GraphNodes graph, const Face *faces, bool prefers_lying);
