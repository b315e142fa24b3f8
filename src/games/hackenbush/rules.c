// Green Hackenbush. A hop names the edge that is cut, and has its place among the edges as
// `pieces`.
#include "games/hackenbush/picture.h"
#include "games/hackenbush/reasoning.h"

enum { SURVEYED_AS_MOVE = 12 }; // pairs of an edge and a joint

static bool repeats_earlier(State picture, size_t edge) {
  for (size_t i = 0; i < edge; i++)
    if (picture.numbers[i] == picture.numbers[edge])
      return true;
  return false;
}

static void cut_edge(State state, size_t edge, Visitor *visitor) {
  if (repeats_earlier(state, edge)) // edges between the same joints make one move
    return;
  Picture picture;
  Stones after[MAX_EDGES];
  survey_picture(&picture, state, edge);
  visitor->effort += picture.edges * picture.joints / SURVEYED_AS_MOVE;
  offer_state(visitor, after, standing_edges(&picture, after),
              (Hop){state.numbers[edge], .pieces = edge});
}

// Edges outside the cycles come first, since such a cut can be worked out, and the first winning
// move is the one that is drawn.
static void cut_any_edge(State state, Visitor *visitor) {
  if (*state.numbers == NO_EDGE)
    return;
  Picture whole;
  survey_picture(&whole, state, NOTHING_CUT);
  for (size_t edge = 0; edge < state.count; edge++)
    if (whole.edge[edge].is_bridge)
      cut_edge(state, edge, visitor);
  for (size_t edge = 0; edge < state.count; edge++)
    if (!whole.edge[edge].is_bridge)
      cut_edge(state, edge, visitor);
}

static size_t times_in(State picture, Stones edge) {
  size_t times = 0;
  for (size_t i = 0; i < picture.count; i++)
    times += picture.numbers[i] == edge;
  return times;
}

static Breach no_single_cut(Arena *arena, State before, Move attempt) {
  State after = left_by(attempt);
  for (size_t i = 0; i < after.count && *after.numbers != NO_EDGE; i++) {
    Stones edge = after.numbers[i];
    if (times_in(after, edge) > times_in(before, edge))
      return (Breach){"breach.new_edge", joint_name(before.game, joint_of(edge, 0)),
                      joint_name(before.game, joint_of(edge, 1))};
  }
  return (Breach){"breach.many_cuts"};
}

static Position stalks_on_ground(Arena *arena, State state) {
  Picture picture;
  survey_picture(&picture, state, NOTHING_CUT);
  Numbers stalks = stalks_on(arena, &picture, GROUND);
  return (Position){stalks.items, stalks.count};
}

static bool is_lost(State state) {
  Picture picture;
  survey_picture(&picture, state, NOTHING_CUT);
  return !picture.joint[GROUND].load;
}

// A tree whose joints have up to two branches. Every other one gets a triangle for its last edge.
static State grow_tree(Arena *arena, const Game *game, size_t size, Random *random) {
  enum { MOST_JOINTS = 20, RECENT = 3 }; // a branch starts on one of the last joints
  size_t count = size < MOST_JOINTS ? size : MOST_JOINTS;
  bool has_cycle = count > 2 && random_below(random, 2);
  Stones *edges = NEW(arena, Stones, count), joints[MOST_JOINTS + 1] = {GROUND};
  size_t branches[MOST_JOINTS + 1] = {0}, below[MOST_JOINTS + 1] = {0}, last = count - has_cycle;
  for (size_t joint = 1; joint <= last; joint++) {
    joints[joint] = joint_named(game, (char[]){(char)('a' + joint - 1), 0});
    do
      below[joint] = joint - 1 - random_below(random, joint < RECENT ? joint : RECENT);
    while (branches[below[joint]] == 2);
    branches[below[joint]]++;
    edges[joint - 1] = edge_between(joints[below[joint]], joints[joint]);
  }
  if (has_cycle) {
    size_t top = 2 + random_below(random, last - 1);
    size_t other = below[top] == top - 1 ? below[top - 1] : top - 1;
    edges[last] = edge_between(joints[other], joints[top]);
  }
  return (State){game, edges, count};
}

static const Theorem theorem = {is_lost, reason_by_stalks, "hackenbush",
                                "statement sum copy branches remark",
                                "hackenbush={0-a, a-b, a-c, c-d, 0-e, e-f, e-g, f-g}"};

const Game hackenbush_rules = {"hackenbush",
                               "{0-a, a-b, a-c, b-c, 0-d}",
                               NOTATION_EDGES,
                               cut_any_edge,
                               no_single_cut,
                               {7, 9, 1},
                               .invent = grow_tree,
                               .is_unordered = true,
                               .as_heaps = stalks_on_ground,
                               .theorem = &theorem};
