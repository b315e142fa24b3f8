#include "narrate/drawing/plant_layout.h"

#include "narrate/drawing/canvas.h"

#include <math.h>
#include <stdlib.h>

enum {
  LEVEL = 44,
  BARE_LEVEL = 24, // of a joint with no name
  COLUMN = 44,
  MARGIN = 22,
  PETAL = 14,
  FAN = 16,       // the bend by which equal edges part
  DETOUR = 34,    // the bend around a joint that is in the way
  CLEARANCE = 14, // of a joint from an edge that passes it
  SPOT_ROOM = 20,
  UNREACHED = -1,
};

// The tree of the shortest ways from the ground.
typedef struct {
  Plant *plant;
  const Game *game;
  int levels[2 * MAX_EDGES + 1];
  size_t stems[2 * MAX_EDGES + 1];
  int column, next_left;
} Layout;

int joint_width(const char *name) {
  return larger(JOINT_HEIGHT, LABEL_LETTER * (int)text_width(name) + 10);
}

static size_t other_end(const Picture *picture, size_t edge, size_t joint) {
  const size_t *ends = picture->edge[edge].ends;
  return ends[0] == joint ? ends[1] : ends[1] == joint ? ends[0] : SIZE_MAX;
}

static void find_levels(Layout *layout) {
  const Picture *picture = &layout->plant->picture;
  size_t queue[COUNT_OF(layout->levels)] = {GROUND}, queued = 1;
  for (size_t joint = GROUND + 1; joint < picture->joints; joint++)
    layout->levels[joint] = UNREACHED;
  for (size_t next = 0; next < queued; next++)
    for (size_t edge = 0; edge < picture->edges; edge++) {
      size_t other = other_end(picture, edge, queue[next]);
      if (other == SIZE_MAX || layout->levels[other] != UNREACHED)
        continue;
      layout->levels[other] = layout->levels[queue[next]] + 1;
      layout->stems[other] = edge;
      queue[queued++] = other;
    }
}

static bool is_stem(const Layout *layout, size_t edge, size_t joint) {
  return joint != SIZE_MAX && joint != GROUND && layout->stems[joint] == edge;
}

// Of the first `count` edges.
static int count_like(const Picture *picture, size_t edge, size_t count) {
  int like = 0;
  for (size_t i = 0; i < count; i++)
    like += picture->edge[i].number == picture->edge[edge].number;
  return like;
}

static int take_column(Layout *layout) {
  layout->next_left += layout->column;
  return layout->next_left - layout->column / 2;
}

// Each leaf and each loop gets a column, and a joint stands under the middle of what it carries.
static void place_above(Layout *layout, size_t joint, int y) {
  Plant *plant = layout->plant;
  const Picture *picture = &plant->picture;
  int fan = joint ? (count_like(picture, layout->stems[joint], picture->edges) - 1) * FAN / 2 : 0;
  int first = 0, last = 0;
  layout->next_left += fan;
  for (size_t edge = 0; edge < picture->edges; edge++) {
    size_t other = other_end(picture, edge, joint);
    if (other == joint) {
      last = take_column(layout);
      plant->strokes[edge].to = (Point){last, y - LEVEL};
    } else if (is_stem(layout, edge, other)) {
      bool has_name = joint_name(layout->game, picture->joint[other].number);
      bool is_on_bare = !joint_name(layout->game, picture->joint[joint].number);
      place_above(layout, other, y - (has_name ? LEVEL : BARE_LEVEL + (is_on_bare ? 0 : 10)));
      last = plant->joints[other].x;
    }
    first = first ? first : last;
  }
  plant->joints[joint] = (Point){first ? (first + last) / 2 : take_column(layout), y};
  layout->next_left += fan;
}

static bool is_carried_by(const Layout *layout, size_t joint, size_t below) {
  while (joint != below && joint != GROUND)
    joint = other_end(&layout->plant->picture, layout->stems[joint], joint);
  return joint == below;
}

static bool can_shift(const Layout *layout, size_t below, int shift) {
  const Plant *plant = layout->plant;
  for (size_t edge = 0; edge < plant->picture.edges; edge++) { // loops have no joint to move with
    const size_t *ends = plant->picture.edge[edge].ends;
    if (ends[0] == ends[1])
      return false;
  }
  for (size_t moved = GROUND + 1; moved < plant->picture.joints; moved++)
    for (size_t other = GROUND + 1; other < plant->picture.joints; other++)
      if (layout->levels[moved] == layout->levels[other] &&
          abs(plant->joints[moved].x + shift - plant->joints[other].x) < layout->column &&
          is_carried_by(layout, moved, below) && !is_carried_by(layout, other, below))
        return false;
  return true;
}

// The top of a cycle stands between the joints that carry it, where there is room.
static void centre_on_supports(Layout *layout, size_t joint) {
  Plant *plant = layout->plant;
  int sum = 0, supports = 0;
  for (size_t edge = 0; edge < plant->picture.edges; edge++) {
    size_t other = other_end(&plant->picture, edge, joint);
    if (other != SIZE_MAX && other != GROUND && layout->levels[other] < layout->levels[joint]) {
      sum += plant->joints[other].x;
      supports++;
    }
  }
  int shift = supports > 1 ? sum / supports - plant->joints[joint].x : 0;
  if (!shift || !can_shift(layout, joint, shift))
    return;
  for (size_t moved = GROUND + 1; moved < plant->picture.joints; moved++)
    plant->joints[moved].x += is_carried_by(layout, moved, joint) ? shift : 0;
}

// At right angles to the stroke, and upwards if that lies flat.
static Point sideways(Stroke stroke, int distance) {
  double across = stroke.to.x - stroke.from.x, down = stroke.to.y - stroke.from.y;
  double scale = (across < 0 ? -distance : distance) / fmax(1, sqrt(across * across + down * down));
  return (Point){(int)(down * scale), (int)(-across * scale)};
}

// `part` is how far along it, in hundredths.
static Point point_on(Stroke stroke, int part) {
  double t = part / 100.0, bent = 3 * t * (1 - t);
  double along = stroke.bend.x || stroke.bend.y ? t * t * (3 - 2 * t) : t;
  return (Point){
      stroke.from.x + (int)(along * (stroke.to.x - stroke.from.x) + bent * stroke.bend.x),
      stroke.from.y + (int)(along * (stroke.to.y - stroke.from.y) + bent * stroke.bend.y)};
}

static bool is_within(Point a, Point b, int distance) {
  return abs(a.x - b.x) < distance && abs(a.y - b.y) < distance;
}

static bool passes_joint(const Plant *plant, size_t edge, Stroke stroke) {
  for (size_t joint = GROUND + 1; joint < plant->picture.joints; joint++)
    for (int part = 4; part < 100 && other_end(&plant->picture, edge, joint) == SIZE_MAX; part += 4)
      if (is_within(point_on(stroke, part), plant->joints[joint], CLEARANCE))
        return true;
  return false;
}

static Stroke loop_at(const Plant *plant, size_t edge) {
  size_t joint = *plant->picture.edge[edge].ends;
  Point tip = plant->strokes[edge].to;
  if (joint == GROUND)
    return (Stroke){{tip.x - PETAL, 0}, {tip.x + PETAL, 0}, {0, -LEVEL}};
  Stroke petal = {plant->joints[joint], tip, .is_petal = true};
  petal.bend = sideways(petal, PETAL);
  return petal;
}

static Stroke stroke_of(const Layout *layout, size_t edge) {
  const Plant *plant = layout->plant;
  const size_t *pair = plant->picture.edge[edge].ends;
  size_t ends[] = {pair[pair[0] > pair[1]], pair[pair[0] <= pair[1]]}; // so that equal edges agree
  if (ends[0] == ends[1])
    return loop_at(plant, edge);
  Stroke stroke = {plant->joints[ends[0]], plant->joints[ends[1]]};
  if (ends[0] == GROUND)
    stroke.from.x = stroke.to.x;
  int like = count_like(&plant->picture, edge, plant->picture.edges);
  int bend = (2 * count_like(&plant->picture, edge, edge) + 1 - like) * FAN;
  if (!is_stem(layout, edge, ends[0]) && !is_stem(layout, edge, ends[1]) &&
      passes_joint(plant, edge, stroke))
    bend += DETOUR;
  stroke.bend = sideways(stroke, bend);
  return stroke;
}

// Edges may cross in their middles.
static Point free_middle(const Plant *plant, size_t edge) {
  static const int parts[] = {50, 65, 35, 75, 25};
  Stroke stroke = plant->strokes[edge];
  if (stroke.is_petal)
    return (Point){(stroke.from.x + 3 * stroke.to.x) / 4, (stroke.from.y + 3 * stroke.to.y) / 4};
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    bool is_free = true;
    for (size_t other = 0; other < edge; other++)
      is_free &= !is_within(point_on(stroke, parts[i]), plant->strokes[other].middle, SPOT_ROOM);
    if (is_free)
      return point_on(stroke, parts[i]);
  }
  return point_on(stroke, *parts);
}

static void move_point(Point *point, Point by) {
  point->x += by.x;
  point->y += by.y;
}

// So that all of it, with the handles of its curves, lies within the figure.
static void move_into_view(Plant *plant) {
  Point by = {0, MARGIN};
  for (size_t edge = 0; edge < plant->picture.edges; edge++) {
    Stroke stroke = plant->strokes[edge];
    int reach = abs(stroke.bend.x), rise = stroke.is_petal ? abs(stroke.bend.y) : -stroke.bend.y;
    by.x = larger(by.x, reach + larger(-stroke.from.x, -stroke.to.x));
    by.y = larger(by.y, larger(rise, CLEARANCE) + larger(-stroke.from.y, -stroke.to.y));
    plant->width = larger(plant->width, reach + larger(stroke.from.x, stroke.to.x));
  }
  for (size_t joint = 0; joint < plant->picture.joints; joint++)
    move_point(&plant->joints[joint], by);
  for (size_t edge = 0; edge < plant->picture.edges; edge++) {
    move_point(&plant->strokes[edge].from, by);
    move_point(&plant->strokes[edge].to, by);
    plant->strokes[edge].middle = free_middle(plant, edge);
  }
  plant->width += by.x;
  plant->ground = by.y;
}

void lay_out_plant(Plant *plant, State state) {
  Picture *picture = &plant->picture;
  Layout layout = {plant, state.game, .column = COLUMN, MARGIN / 2};
  survey_picture(picture, state, NOTHING_CUT);
  for (size_t joint = GROUND + 1; joint < picture->joints; joint++) {
    const char *name = joint_name(state.game, picture->joint[joint].number);
    layout.column = larger(layout.column, name ? joint_width(name) + MARGIN : 0);
  }
  find_levels(&layout);
  place_above(&layout, GROUND, 0);
  plant->width = layout.next_left + MARGIN / 2;
  for (size_t joint = GROUND + 1; joint < picture->joints; joint++)
    centre_on_supports(&layout, joint);
  for (size_t edge = 0; edge < picture->edges; edge++)
    plant->strokes[edge] = stroke_of(&layout, edge);
  move_into_view(plant);
}
