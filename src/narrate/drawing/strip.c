#include "narrate/drawing/strip.h"

#include "narrate/formulas.h"

#include <stdlib.h>

enum { BOX = 30, NAME_HEIGHT = 20, ROW_GAP = 8, ARC_STEP = 7, LOWEST_ARC = 14, BOXES_DRAWN = 72 };

typedef struct {
  int width, height; // of a box with its name
  int left, top;
  size_t columns;
} Spacing;

static bool has_arrows(const Strip *strip) {
  EACH (box, strip->boxes)
    if (box->arrow)
      return true;
  return false;
}

static Spacing spacing_of(Canvas *canvas, const Strip *strip) {
  Spacing spacing = {BOX, BOX + NAME_HEIGHT, 2, 5, strip->columns};
  EACH (box, strip->boxes) {
    int name = box->picture ? box->picture->width + 6 : width_of(canvas, box->name, LABEL_LETTER);
    if (box->label)
      name = larger(name, width_of(canvas, box->label, DIGIT));
    spacing.width = larger(spacing.width, (name + 9) / 2 * 2);
    if (box->picture)
      spacing.height = larger(spacing.height, BOX + box->picture->height + 4);
  }
  if (!spacing.columns)
    spacing.columns =
        (size_t)larger(1, (canvas->touch ? canvas->touch->width - 4 : PHONE_WIDTH) / spacing.width);
  if (has_arrows(strip)) {
    spacing.columns = strip->boxes.count;
    spacing.top = 20 + (int)strip->boxes.count * ARC_STEP * 3 / 4;
  }
  if (strip->goes_on && strip->start)
    spacing.left += BOX;
  return spacing;
}

static void draw_strip_box(Canvas *canvas, const StripBox *box, Spacing spacing, int left,
                           int top) {
  int x = left + spacing.width / 2, y = top + BOX / 2, right = left + spacing.width;
  draw_box(canvas, box->is_lost ? INK_SOLID : INK_PLAIN, x, y, spacing.width - 4, BOX - 4, 3);
  if (box->label)
    draw_text(canvas, box->is_lost ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y, box->label);
  if (box->has_token)
    draw(canvas, (Shape){SHAPE_DISC, INK_TOKEN, x, y, .radius = STONE_RADIUS});
  if (box->picture)
    paste(canvas, box->picture, x - box->picture->width / 2, top + BOX);
  else
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, top + BOX + 9, box->name);
  if (box->is_overlined)
    draw_line(canvas, INK_CROSS, left, top - 2, right, top - 2);
  if (box->part)
    draw_band(canvas, box->part, left - 1, top - 1, right + 1, top + spacing.height);
  if (box->spot)
    mark_spot(canvas, box->spot - 1, left, top, right, top + spacing.height);
  extend_to(canvas, right + 2, top + spacing.height + 2);
}

bool draw_strip(Canvas *canvas, const Strip *strip) {
  if (strip->boxes.count > BOXES_DRAWN && !canvas->touch)
    return false;
  Spacing spacing = spacing_of(canvas, strip);
  int start = spacing.left + (int)strip->start * spacing.width + spacing.width / 2;
  for (size_t i = 0; i < strip->boxes.count; i++) {
    const StripBox *box = &strip->boxes.items[i];
    int left = spacing.left + (int)(i % spacing.columns) * spacing.width;
    int top = spacing.top + (int)(i / spacing.columns) * (spacing.height + ROW_GAP);
    draw_strip_box(canvas, box, spacing, left, top);
    int rise = LOWEST_ARC + abs((int)i - (int)strip->start) * ARC_STEP;
    if (box->arrow)
      draw_arrow(canvas, (Shape){.ink = box->arrow == A_MARKED_ARROW ? INK_CROSS : INK_EDGE,
                                 start,
                                 top,
                                 left + spacing.width / 2,
                                 top,
                                 .bend_y = larger(-top, -rise)});
  }
  if (strip->goes_on) {
    int x = strip->start ? BOX / 2 : canvas->figure->width + BOX / 2;
    draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, x, spacing.top + BOX / 2,
              text_node(canvas->n->arena, "…"));
    extend_to(canvas, x + BOX / 2, 0);
  }
  return canvas->figure->width <= PAGE_WIDTH;
}

// A box of a strip of moves: the start, where a move leads, or a number between those.
typedef struct {
  Stones number;
  const LabelledMove *option; // or NULL
} Stop;
typedef LIST(Stop) Stops;

static void insert_stop(Arena *arena, Stops *stops, Stop stop) {
  PUSH(arena, *stops, stop);
  size_t place = stops->count - 1;
  for (; place && stops->items[place - 1].number > stop.number; place--)
    stops->items[place] = stops->items[place - 1];
  stops->items[place] = stop;
}

static bool is_marked(const Working *working, Moves marked, const LabelledMove *option) {
  bool leads_to_p = working->chart && !has_values(working->chart) && !option->label;
  return leads_to_p || leads_as_one_of(marked, option->move);
}

// Of too many moves, the first few and those that are marked.
static Stops stops_of(Arena *arena, const Working *working, Moves marked) {
  enum { ROOM_FOR_MARKED = 3 };
  Stops stops = {0};
  insert_stop(arena, &stops, (Stop){*working->cell.state.numbers});
  EACH (option, working->options) {
    bool has_room = working->moves < BOXES_IN_ROW || stops.count < BOXES_IN_ROW - ROOM_FOR_MARKED;
    if (has_room || (is_marked(working, marked, option) && stops.count < BOXES_IN_ROW))
      insert_stop(arena, &stops, (Stop){*option->move.parts.items->numbers, option});
  }
  return stops;
}

// If they all fit in a row, so that it reads as the number line does.
static void fill_gaps(Arena *arena, Stops *stops, Stones beyond) {
  Stones lowest = stops->items->number, highest = LAST(*stops).number;
  if (beyond && beyond < BOXES_IN_ROW && highest <= beyond) {
    lowest = 0;
    highest = beyond;
  }
  for (size_t i = 0; highest - lowest < BOXES_IN_ROW && i <= highest - lowest; i++)
    if (i == stops->count || stops->items[i].number != lowest + i)
      insert_stop(arena, stops, (Stop){lowest + i});
}

static void label_box(Narrator *n, StripBox *box, const Chart *chart, Stones label) {
  box->label = label_node(n, chart, label);
  box->is_lost = !label;
}

static StripBox box_of_option(Narrator *n, const Working *working, Moves marked,
                              const LabelledMove *option) {
  StripBox box = {option_node(n, option->move), .arrow = AN_ARROW};
  box.spot = (Stones)(option - working->options.items) + 1;
  if (is_marked(working, marked, option)) {
    box.arrow = A_MARKED_ARROW;
    box.part = "move";
  }
  if (working->chart)
    label_box(n, &box, working->chart, option->label);
  return box;
}

static bool is_worked_before(const Chart *chart, const Cell *cell, const Cell *later) {
  EACH (worked, chart->worked) {
    if (is_same_state(worked->state, later->state))
      break;
    if (is_same_state(worked->state, cell->state))
      return true;
  }
  return is_nearer_end(cell, later);
}

static StripBox box_of_number(Narrator *n, const Working *working, Stones size) {
  const Chart *chart = working->chart;
  StripBox box = {number(n, size)};
  if (size == *working->cell.state.numbers) {
    box.part = "size";
    box.has_token = !chart;
    if (chart)
      label_box(n, &box, chart, working->cell.label);
    return box;
  }
  const Cell *cell = chart ? cell_of(chart, (State){chart->game, &size, 1}) : NULL;
  if (cell && (working->is_own || is_worked_before(chart, cell, &working->cell)))
    label_box(n, &box, chart, cell->label);
  else if (chart && working->is_own && chart->pattern.proof != UNPROVED &&
           size >= chart->pattern.preperiod)
    label_box(n, &box, chart,
              chart->cycle.items[(size - chart->pattern.preperiod) % chart->pattern.period]);
  return box;
}

Strip strip_of_moves(Narrator *n, const Working *working, Moves marked, Stones beyond) {
  Stops stops = stops_of(n->arena, working, marked);
  Strip strip = {.columns = BOXES_IN_ROW, .goes_on = stops.count <= working->moves};
  if (!strip.goes_on && !working->cell.state.game->splits)
    fill_gaps(n->arena, &stops, beyond);
  EACH (stop, stops) {
    if (!stop->option && stop->number == *working->cell.state.numbers)
      strip.start = strip.boxes.count;
    StripBox box = stop->option ? box_of_option(n, working, marked, stop->option)
                                : box_of_number(n, working, stop->number);
    PUSH(n->arena, strip.boxes, box);
  }
  return strip;
}
