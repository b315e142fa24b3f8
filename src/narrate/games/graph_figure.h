#pragma once

#include "narrate/narrator.h"

// "2, 1"; the heaps of different games are parted by "+".
const char *graph_node_text(Narrator *n, const GraphNode *node);
// The start at the top, the end at the bottom, labelled up to a level. NULL if it is too large.
Node *graph_figure(Narrator *n, size_t labelled);
