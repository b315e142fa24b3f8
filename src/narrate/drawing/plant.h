// A picture of Hackenbush on its ground. Its parts are "joint-N", "edge-N", "heaps" and "move".
#pragma once

#include "narrate/drawing/canvas.h"

bool draw_plant(Canvas *canvas, const Scene *scene);
// Edges between the same joints are told apart by how many such come before them.
Stones edge_spot(Stones edge, size_t like_before);
