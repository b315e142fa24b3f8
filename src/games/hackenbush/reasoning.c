// fork    a knot above the ground with several branches
// round   all forks whose branches are stalks by then, which are reduced together
#include "games/hackenbush/reasoning.h"

#include "games/hackenbush/picture.h"

#define JOINT(name, picture, place) {name, FACT_JOINTS, {&(picture)->joint[place].number, 1}}
#define EDGE(name, picture, place) {name, FACT_EDGES, {&(picture)->edge[place].number, 1}}

static bool is_knot(const Picture *picture, size_t joint) {
  return picture->joint[joint].knot == joint;
}

static size_t top_of(const Picture *picture, size_t bridge) {
  return picture->edge[bridge].ends[1];
}

static size_t branches_on(const Picture *picture, size_t knot) {
  size_t count = edges_in_knot(picture, knot) % 2;
  for (size_t i = 0; i < picture->edges; i++)
    count += leaves_knot(picture, i, knot);
  return count;
}

static bool is_fork(const Picture *picture, size_t joint) {
  return joint != GROUND && is_knot(picture, joint) && branches_on(picture, joint) > 1;
}

// After which no fork is left on the knot or above it.
static size_t last_round(const Picture *picture, size_t knot) {
  size_t round = 0;
  for (size_t i = 0; i < picture->edges; i++) {
    size_t above = leaves_knot(picture, i, knot) ? last_round(picture, top_of(picture, i)) : 0;
    round = above > round ? above : round;
  }
  return round + is_fork(picture, knot);
}

static void add_stalk(Arena *arena, Numbers *edges, Stones joint, Stones length) {
  for (; length; length--) {
    Stones top = FIRST_NAMELESS + edges->count;
    PUSH(arena, *edges, edge_between(joint, top));
    joint = top;
  }
}

// What stands on the knot once the cycles are fused and so many rounds are done.
static void add_reduced(Arena *arena, Numbers *edges, const Picture *picture, size_t knot,
                        size_t rounds) {
  Stones joint = picture->joint[knot].number;
  if (is_fork(picture, knot) && last_round(picture, knot) <= rounds) {
    add_stalk(arena, edges, joint, picture->joint[knot].load);
    return;
  }
  for (size_t i = 0; i < picture->edges; i++)
    if (leaves_knot(picture, i, knot)) {
      PUSH(arena, *edges, edge_between(joint, picture->joint[top_of(picture, i)].number));
      add_reduced(arena, edges, picture, top_of(picture, i), rounds);
    }
  add_stalk(arena, edges, joint, edges_in_knot(picture, knot) % 2);
}

static void infer_picture(Reasoner *r, const char *name, const Picture *picture, size_t rounds) {
  Numbers edges = {0};
  add_reduced(r->arena, &edges, picture, GROUND, rounds);
  if (!edges.count)
    PUSH(r->arena, edges, NO_EDGE);
  INFER(r, name, {"picture", FACT_EDGES, edges});
}

static const char *name_of_fusion(size_t knot, size_t joints, size_t edges) {
  if (edges == 1)
    return "hackenbush.loop";
  if (knot == GROUND)
    return joints > 1 ? "hackenbush.fuse_to_ground" : "hackenbush.loops_on_ground";
  return joints > 1 ? "hackenbush.fuse" : "hackenbush.loops";
}

static void fuse_cycles(Reasoner *r, Picture *picture) {
  size_t fused = 0;
  for (size_t knot = 0; knot < picture->joints; knot++) {
    size_t edges = edges_in_knot(picture, knot);
    if (!edges)
      continue;
    Numbers joints = {0};
    for (size_t joint = GROUND + 1; joint < picture->joints; joint++)
      if (picture->joint[joint].knot == knot)
        PUSH(r->arena, joints, picture->joint[joint].number);
    if (!fused++)
      INFER(r, "hackenbush.fusion");
    INFER(r, name_of_fusion(knot, joints.count + (knot == GROUND), edges),
          JOINT("joint", picture, knot), {"joints", FACT_JOINTS, joints}, ONE("edges", edges),
          ONE("n", edges % 2));
  }
  if (fused)
    infer_picture(r, "hackenbush.fused", picture, 0);
}

static void reduce_forks(Reasoner *r, Picture *picture) {
  size_t rounds = last_round(picture, GROUND);
  if (rounds)
    INFER(r, "hackenbush.colon");
  for (size_t round = 1; round <= rounds; round++) {
    for (size_t knot = 0; knot < picture->joints; knot++) {
      if (!is_fork(picture, knot) || last_round(picture, knot) != round)
        continue;
      Numbers stalks = stalks_on(r->arena, picture, knot);
      INFER(r, "hackenbush.fork", JOINT("joint", picture, knot), {"stalks", FACT_LIST, stalks},
            {"sum", FACT_NIM_TERMS, stalks}, ONE("n", picture->joint[knot].load));
    }
    infer_picture(r, "hackenbush.reduced", picture, round);
  }
}

// The bridge by which one leaves the knot on the way up to the edge, which may be that bridge.
static size_t bridge_towards(const Picture *picture, size_t knot, size_t edge) {
  while (!leaves_knot(picture, edge, knot))
    edge = picture->joint[picture->joint[*picture->edge[edge].ends].knot].stem;
  return edge;
}

static bool lies_in_knot(const Picture *picture, size_t edge, size_t knot) {
  return !picture->edge[edge].is_bridge && picture->joint[*picture->edge[edge].ends].knot == knot;
}

static void infer_cut_in_cycle(Reasoner *r, Picture *picture, size_t knot, size_t cut) {
  Picture *after = NEW(r->arena, Picture, 1);
  survey_picture(after, r->board, cut);
  Numbers stalks = stalks_on(r->arena, after, knot);
  INFER(r, "hackenbush.cut_cycle", EDGE("edge", picture, cut), ONE("n", stalks.count),
        {"sum", FACT_NIM_TERMS, stalks});
}

// From the ground up: what each branch on the way to the winning cut must come to.
static void find_edge(Reasoner *r, Picture *picture, size_t cut) {
  size_t knot = GROUND;
  for (Stones wanted = 0; !lies_in_knot(picture, cut, knot);) {
    size_t bridge = bridge_towards(picture, knot, cut);
    Stones length = picture->joint[top_of(picture, bridge)].load + 1;
    Stones others = picture->joint[knot].load ^ length, target = others ^ wanted;
    INFER(r, branches_on(picture, knot) > 1 ? "hackenbush.branch" : "hackenbush.only_branch",
          EDGE("edge", picture, bridge), ONE("length", length), ONE("others", others),
          ONE("target", target), ONE("wanted", wanted));
    Stones kept = 0;
    for (; bridge != cut; bridge = bridge_towards(picture, knot, cut)) {
      knot = top_of(picture, bridge);
      kept++;
      if (is_fork(picture, knot) || lies_in_knot(picture, cut, knot))
        break;
    }
    if (bridge == cut) {
      INFER(r, "hackenbush.cut", EDGE("edge", picture, cut), ONE("n", kept));
      return;
    }
    wanted = target - kept;
    INFER(r, "hackenbush.climb", JOINT("joint", picture, knot), ONE("n", kept),
          ONE("target", target), ONE("wanted", wanted));
  }
  infer_cut_in_cycle(r, picture, knot, cut);
}

void reason_by_stalks(Reasoner *r) {
  Picture *picture = NEW(r->arena, Picture, 1);
  survey_picture(picture, r->board, NOTHING_CUT);
  INFER(r, "hackenbush.stalks");
  fuse_cycles(r, picture);
  reduce_forks(r, picture);
  Numbers stalks = stalks_on(r->arena, picture, GROUND);
  INFER(r, "hackenbush.sum", ONE("n", stalks.count), {"stalks", FACT_LIST, stalks},
        {"sum", FACT_NIM_TERMS, stalks});
  INFER(r, r->winning_moves.count ? "hackenbush.won" : "coins.lost");
  if (r->winning_moves.count)
    find_edge(r, picture, (size_t)r->winning_moves.items->pieces);
  if (r->winning_moves.count > 1)
    INFER(r, "hackenbush.more", ONE("n", r->winning_moves.count - 1));
}
