// A game on a user's graph, which has no cycle. A token's number is the place of its vertex.
#pragma once

#include "games/game.h"

typedef struct {
  const char *name;
  Numbers arrows; // to other vertices
  size_t level;   // the most moves that a token can make from it
} Vertex;

struct Network {
  LIST(Vertex) vertices;
};
