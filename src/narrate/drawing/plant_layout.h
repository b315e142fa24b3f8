// Where the joints and the edges of a picture of Hackenbush go. Each joint stands as many levels
// above the ground as it is edges away from it, and each edge on the ground has a foot of its own.
#pragma once

#include "games/hackenbush/picture.h"

enum { JOINT_HEIGHT = 18 };

typedef struct {
  int x, y;
} Point;

typedef struct {
  Point from, to, bend;
  Point middle;  // where it is pointed at and crossed out
  bool is_petal; // a loop: it goes out with its bend, and comes back with the opposite one
} Stroke;

typedef struct {
  Picture picture;
  Point joints[2 * MAX_EDGES + 1];
  Stroke strokes[MAX_EDGES];
  int width, ground;
} Plant;

int joint_width(const char *name);
void lay_out_plant(Plant *plant, State state);
