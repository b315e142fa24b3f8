// A picture of Green Hackenbush. Each number of its state is an edge, or NO_EDGE if none is left.
//
// joint    a vertex. Its number is 0 for the ground, and otherwise the place of its name.
// bridge   an edge that lies on no cycle
// knot     the joints that cycles tie together; it is known by the one nearest the ground
// branch   a bridge with all that it carries
// load     the Grundy value of all that stands on a knot
#pragma once

#include "base/limits.h"
#include "games/game.h"

enum { GROUND = 0, NO_EDGE = 0, FIRST_NAMELESS = MAX_JOINTS + 1 };

Stones edge_between(Stones joint, Stones other);
Stones joint_of(Stones edge, size_t end); // 0 or 1
// Of a name, which is new to the game if it has not been met. 0 if there are too many.
Stones joint_named(const Game *game, const char *name);
const char *joint_name(const Game *game, Stones joint); // NULL for one that a reasoning has added

// Joints and edges are counted here by their places in these arrays, with the ground first.
typedef struct {
  size_t joints, edges;
  struct {
    Stones number;
    size_t order; // in which it is reached from the ground, from 1; 0 if it is not
    size_t stem;  // the edge by which it is
    size_t knot;
    Stones load;
  } joint[2 * MAX_EDGES + 1];
  struct {
    Stones number;
    size_t ends[2]; // of a bridge, the lower one first
    bool stands, is_bridge;
  } edge[MAX_EDGES];
} Picture;

enum { NOTHING_CUT = MAX_EDGES };

void survey_picture(Picture *picture, State state, size_t cut);
// The numbers of the edges that stand, into `room`. Returns their count.
size_t standing_edges(const Picture *picture, Stones *room);
bool leaves_knot(const Picture *picture, size_t edge, size_t knot); // as a bridge, upwards
size_t edges_in_knot(const Picture *picture, size_t knot);
// The length of the stalk that stands for each branch, and last a 1 if the knot's edges are odd.
Numbers stalks_on(Arena *arena, const Picture *picture, size_t knot);
