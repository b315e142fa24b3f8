// Green Hackenbush. An edge is its own spot.
#include "narrate/drawing/plant.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

static Node *cut_in_words(Narrator *n, Voice voice, State picture, Move move, Slot name) {
  return SAY(n, voiced(n, "boards.hackenbush", voice),
             CONTENT("edge", edges_node(n, (State){picture.game, &move.from, 1})));
}

static Picks pick_edge(Arena *arena, State picture, Move move) {
  Picks picks = {0};
  for (size_t i = 0; i < picture.count; i++)
    if (picture.numbers[i] == move.from)
      picks = add_pick(arena, picks, &(Stones){edge_spot(move.from, picks.count)}, 1);
  return picks;
}

static Sight light_all(Narrator *n, const Inference *inference) {
  return (Sight){NULL, "heaps"};
}

static Sight back_to_start(Narrator *n, const Inference *inference) {
  return (Sight){n->start, "heaps"};
}

static Sight light_joints(Narrator *n, const Inference *inference) {
  return (Sight){NULL, arena_format(n->arena, "%s %s",
                                    parts_named(n, "joint", fact_of(inference, "joint")),
                                    parts_named(n, "joint", fact_of(inference, "joints")))};
}

static Sight light_edge(Narrator *n, const Inference *inference) {
  return (Sight){NULL, parts_named(n, "edge", fact_of(inference, "edge"))};
}

static Sight what_is_left(Narrator *n, const Inference *inference) {
  Numbers edges = fact_of(inference, "picture");
  State picture = {our_board(n).game, edges.items, edges.count};
  Canvas canvas = new_canvas(n);
  if (!wants_figures(n) || !draw_plant(&canvas, &(Scene){{&picture, 1}}))
    return (Sight){NULL, ""};
  return (Sight){finish_figure(&canvas, SAY(n, key_of(n, "picture", inference->name)), NULL), ""};
}

static const Telling tellings[] = {
    {"hackenbush.stalks", light_all, IS_IDEA, "heading.stalks"},
    {"hackenbush.fusion hackenbush.colon", light_all},
    {"hackenbush.fuse hackenbush.fuse_to_ground hackenbush.loops hackenbush.loops_on_ground "
     "hackenbush.loop hackenbush.fork",
     light_joints, IS_ITEM},
    {"hackenbush.fused hackenbush.reduced", what_is_left, ON_PAPER},
    {"hackenbush.sum hackenbush.more coins.lost", light_all},
    {"hackenbush.won", back_to_start, 0, "heading.which_edge"},
    {"hackenbush.climb", light_joints, IS_ITEM},
    {"hackenbush.branch hackenbush.only_branch hackenbush.cut hackenbush.cut_cycle", light_edge,
     IS_ITEM},
    {0},
};

const Look hackenbush_look = {
    "boards.hackenbush", "summand",  no_detail, tell_plain_rule,           just_position,
    cut_in_words,        draw_plant, pick_edge, "boards.hackenbush.point", tellings};
