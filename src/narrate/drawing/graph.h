// A graph whose arrows all lead towards the end of the game.
#pragma once

#include "narrate/drawing/canvas.h"

enum { NODES_DRAWN = 36 };

// What a node shows.
typedef struct {
  const char *name, *label, *part; // the last two may be NULL
  bool is_lost;
  size_t tokens;
  uint64_t marked_from; // a bit for each node whose arrow to this one is highlighted
  size_t spot;          // counts from 1
} Face;

bool has_few_parts(GraphNodes graph);
// Each returns false if it would not be legible.
bool draw_graph(Canvas *canvas, GraphNodes graph, const Face *faces,
                bool prefers_lying); // in levels
// The sizes of one heap stand in a row, as everywhere else, with the moves as arcs above it.
bool draw_graph_in_row(Canvas *canvas, GraphNodes graph, const Face *faces);
// A user's graph. A token's vertex is the part "row-N", and a vertex is its own spot.
bool draw_network(Canvas *canvas, const Game *game, const Scene *scene);
