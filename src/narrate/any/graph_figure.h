// The graph of all positions that can arise.
#pragma once

#include "narrate/drawing/canvas.h"

// "2, 1"; the heaps of different games are parted by "|".
const char *graph_node_text(Narrator *n, const GraphNode *node);
// The part that lights a node's level.
const char *level_name(Narrator *n, const GraphNode *node);
// With the levels below `labelled` labelled. NULL if it is too large.
Node *graph_figure(Narrator *n, size_t labelled, bool marks_winning);
