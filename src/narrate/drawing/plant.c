#include "narrate/drawing/plant.h"

#include "games/hackenbush/picture.h"
#include "narrate/drawing/plant_layout.h"
#include "narrate/formulas.h"

enum { TALLEST = 640, HATCH = 10, DOT = 3, SPOT_REACH = 10 };

Stones edge_spot(Stones edge, size_t like_before) {
  return edge * MAX_EDGES + like_before;
}

static size_t times_in(const Stones *edges, size_t count, Stones edge) {
  size_t times = 0;
  for (size_t i = 0; i < count; i++)
    times += edges[i] == edge;
  return times;
}

static void draw_ground(Canvas *canvas, const Plant *plant) {
  draw_line(canvas, INK_RULE, 0, plant->ground, plant->width, plant->ground);
  for (int x = HATCH; x <= plant->width; x += HATCH)
    draw_line(canvas, INK_EDGE, x, plant->ground, x - HATCH / 2 - 1, plant->ground + HATCH / 2 + 1);
  extend_to(canvas, plant->width, plant->ground + HATCH);
}

static void draw_stroke(Canvas *canvas, Stroke stroke, Ink ink) {
  Shape line = {stroke.bend.x || stroke.bend.y ? SHAPE_CURVE : SHAPE_LINE,
                ink,
                stroke.from.x,
                stroke.from.y,
                stroke.to.x,
                stroke.to.y,
                .bend_x = stroke.bend.x,
                stroke.bend.y};
  draw(canvas, line);
  line.bend_x = -line.bend_x;
  line.bend_y = -line.bend_y;
  if (stroke.is_petal)
    draw(canvas, line);
}

static void band_around(Canvas *canvas, const char *part, Point centre, int across, int down) {
  draw_band(canvas, part, centre.x - across, centre.y - down, centre.x + across, centre.y + down);
}

static void draw_joint(Canvas *canvas, const Game *game, Stones joint, Point at, bool stands) {
  Narrator *n = canvas->n;
  const char *name = joint_name(game, joint);
  if (!name || !stands) {
    draw(canvas, (Shape){SHAPE_DISC, stands ? INK_SOLID : INK_HOLLOW, at.x, at.y, .radius = DOT});
    return;
  }
  int width = joint_width(name);
  draw_box(canvas, INK_PLAIN, at.x, at.y, width, JOINT_HEIGHT, JOINT_HEIGHT / 2);
  draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, at.x, at.y - 1, text_node(n->arena, name));
  band_around(canvas, parts_named(n, "joint", (Numbers){&joint, 1}), at, width / 2 + 5,
              JOINT_HEIGHT / 2 + 5);
}

static bool touches(State picture, Stones joint) {
  for (size_t i = 0; i < picture.count && *picture.numbers != NO_EDGE; i++)
    if (joint_of(picture.numbers[i], 0) == joint || joint_of(picture.numbers[i], 1) == joint)
      return true;
  return false;
}

// What is not left stays in its place, and is only faint.
bool draw_plant(Canvas *canvas, const Scene *scene) {
  Narrator *n = canvas->n;
  State state = *scene->states.items, whole = canvas->touch ? canvas->touch->start : state;
  const Move *cut = scene->moves.items;
  State left = cut ? left_by(*cut) : state;
  Plant *plant = NEW(n->arena, Plant, 1);
  lay_out_plant(plant, whole);
  if (canvas->is_small || plant->width > PAGE_WIDTH || plant->ground > TALLEST)
    return false;
  draw_ground(canvas, plant);
  draw_band(canvas, "heaps", 0, 0, plant->width, plant->ground + HATCH);
  draw_band(canvas, "joint-0", 0, plant->ground - HATCH, plant->width, plant->ground + HATCH);
  for (size_t i = 0; i < plant->picture.edges; i++) {
    Stones edge = whole.numbers[i];
    Stroke stroke = plant->strokes[i];
    size_t before = times_in(whole.numbers, i, edge);
    size_t remaining = times_in(left.numbers, left.count, edge);
    bool is_cut =
        cut && cut->from == edge && before + 1 == times_in(state.numbers, state.count, edge);
    Point middle = stroke.middle;
    draw_stroke(canvas, stroke, before < remaining ? INK_PLANT : INK_EDGE);
    band_around(canvas, with_move_part(n, parts_named(n, "edge", (Numbers){&edge, 1}), is_cut),
                middle, SPOT_REACH + 2, SPOT_REACH + 2);
    if (is_cut)
      draw_cross(canvas, middle.x, middle.y, STONE_RADIUS + 1);
    if (before < remaining)
      mark_spot(canvas, edge_spot(edge, before), middle.x - SPOT_REACH, middle.y - SPOT_REACH,
                middle.x + SPOT_REACH, middle.y + SPOT_REACH);
  }
  for (size_t i = GROUND + 1; i < plant->picture.joints; i++) {
    Stones joint = plant->picture.joint[i].number;
    draw_joint(canvas, state.game, joint, plant->joints[i], touches(state, joint));
  }
  if (cut)
    canvas->legend = "picture.pruned";
  return true;
}
