#include "games/hackenbush/picture.h"

#include "base/text.h"
#include "games/shelf.h"

#include <string.h>

enum { JOINT_ROOM = 1 << 13 }; // for the named and the nameless

Stones edge_between(Stones joint, Stones other) {
  return 1 + (joint < other ? joint * JOINT_ROOM + other : other * JOINT_ROOM + joint);
}

Stones joint_of(Stones edge, size_t end) {
  return end ? (edge - 1) % JOINT_ROOM : (edge - 1) / JOINT_ROOM;
}

Stones joint_named(const Game *game, const char *name) {
  Memo *memo = game->memo;
  int known = index_of(name, memo->joints.items, memo->joints.count);
  if (known >= 0 || memo->joints.count == MAX_JOINTS)
    return known < 0 ? 0 : (Stones)known + 1;
  PUSH(memo->arena, memo->joints, arena_copy(memo->arena, name, strlen(name)));
  return memo->joints.count;
}

const char *joint_name(const Game *game, Stones joint) {
  if (joint >= FIRST_NAMELESS)
    return NULL;
  return joint == GROUND ? "0" : game->memo->joints.items[joint - 1];
}

static size_t place_of_joint(Picture *picture, Stones number) {
  size_t place = 0;
  while (place < picture->joints && picture->joint[place].number != number)
    place++;
  if (place == picture->joints) {
    memset(&picture->joint[picture->joints++], 0, sizeof *picture->joint);
    picture->joint[place].number = number;
  }
  return place;
}

typedef struct {
  Picture *picture;
  size_t cut, reached;
} Climb;

// Depth first. Returns the earliest joint that an edge leads back to from this one or above it; the
// edge that led here is a bridge unless that lies below. An edge of a cycle counts as a loop, and
// so as a stalk of one.
static size_t climb_from(Climb *climb, size_t joint) {
  Picture *picture = climb->picture;
  size_t earliest = picture->joint[joint].order = ++climb->reached;
  for (size_t i = 0; i < picture->edges; i++) {
    size_t *ends = picture->edge[i].ends;
    if (i == climb->cut || picture->edge[i].stands || (ends[0] != joint && ends[1] != joint))
      continue;
    size_t other = ends[0] + ends[1] - joint, back = picture->joint[other].order;
    Stones value = 1;
    picture->edge[i].stands = true;
    ends[0] = joint;
    ends[1] = other;
    if (!back) {
      picture->joint[other].stem = i;
      back = climb_from(climb, other);
      picture->edge[i].is_bridge = back > picture->joint[joint].order;
      Stones above = picture->joint[other].load;
      value = picture->edge[i].is_bridge ? above + 1 : above ^ 1;
    }
    picture->joint[joint].load ^= value;
    earliest = back < earliest ? back : earliest;
  }
  return earliest;
}

static size_t knot_of(const Picture *picture, size_t joint) {
  while (joint != GROUND && !picture->edge[picture->joint[joint].stem].is_bridge)
    joint = picture->edge[picture->joint[joint].stem].ends[0];
  return joint;
}

void survey_picture(Picture *picture, State state, size_t cut) {
  picture->joints = 0;
  picture->edges = *state.numbers == NO_EDGE ? 0 : state.count;
  assert(picture->edges <= MAX_EDGES);
  place_of_joint(picture, GROUND);
  for (size_t i = 0; i < picture->edges; i++) {
    memset(&picture->edge[i], 0, sizeof *picture->edge);
    picture->edge[i].number = state.numbers[i];
    for (size_t end = 0; end < 2; end++)
      picture->edge[i].ends[end] = place_of_joint(picture, joint_of(state.numbers[i], end));
  }
  climb_from(&(Climb){picture, cut}, GROUND);
  for (size_t joint = 0; joint < picture->joints; joint++)
    picture->joint[joint].knot = picture->joint[joint].order ? knot_of(picture, joint) : joint;
}

size_t standing_edges(const Picture *picture, Stones *room) {
  size_t count = 0;
  *room = NO_EDGE;
  for (size_t i = 0; i < picture->edges; i++)
    if (picture->edge[i].stands)
      room[count++] = picture->edge[i].number;
  return count ? count : 1;
}

static bool starts_in_knot(const Picture *picture, size_t edge, size_t knot) {
  return picture->edge[edge].stands && picture->joint[*picture->edge[edge].ends].knot == knot;
}

bool leaves_knot(const Picture *picture, size_t edge, size_t knot) {
  return starts_in_knot(picture, edge, knot) && picture->edge[edge].is_bridge;
}

size_t edges_in_knot(const Picture *picture, size_t knot) {
  size_t count = 0;
  for (size_t i = 0; i < picture->edges; i++)
    count += starts_in_knot(picture, i, knot) && !picture->edge[i].is_bridge;
  return count;
}

Numbers stalks_on(Arena *arena, const Picture *picture, size_t knot) {
  Numbers stalks = {0};
  for (size_t i = 0; i < picture->edges; i++)
    if (leaves_knot(picture, i, knot))
      PUSH(arena, stalks, picture->joint[picture->edge[i].ends[1]].load + 1);
  if (edges_in_knot(picture, knot) % 2)
    PUSH(arena, stalks, 1);
  return stalks;
}
