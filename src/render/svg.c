#include "render/svg.h"

typedef struct {
  const char *name, *fill, *stroke, *width, *dashes;
} Look;

#define DARK "#1f2330"
#define BLUE "#25638a"
#define RED "#b23c17"

static const Look looks[INK_COUNT] = {
    [INK_BAND] = {"band", "none"},
    [INK_EDGE] = {"edge", NULL, "#7b8194"},
    [INK_RULE] = {"rule", NULL, DARK},
    [INK_LINK] = {"link", NULL, BLUE, "3"},
    [INK_PLANT] = {"plant", NULL, "#2e7d43", "3"},
    [INK_PAIRED] = {"paired", "#e8f0f6", BLUE, "1.5"},
    [INK_UNPAIRED] = {"unpaired", "#fff", RED, "1.5", "5 3"},
    [INK_LEADING] = {"leading", "#fdebe3", RED, "3.5"},
    [INK_CHANGED] = {"changed", "#e8f0f6", BLUE, "3", "2 2.5"},
    [INK_PLAIN] = {"plain", "#fff", BLUE, "1.2"},
    [INK_SOLID] = {"solid", DARK},
    [INK_HOLLOW] = {"hollow", "none", "#7b8194"},
    [INK_TOKEN] = {"token", RED},
    [INK_CROSS] = {"cross", NULL, RED, "1.8"},
    [INK_LABEL] = {"label", "#5a6072"},
    [INK_NUMBER] = {"number", DARK},
    [INK_ACCENT] = {"accent", RED},
    [INK_REVERSED] = {"reversed", "#fff"},
};

const char *ink_name(Ink ink) {
  return looks[ink].name;
}

static void put_point(Buffer *path, char command, int x, int y) {
  assert(x >= 0 && y >= 0);
  put_char(path, command);
  put(path, decimal((uint64_t)x).digits);
  put_char(path, ' ');
  put(path, decimal((uint64_t)y).digits);
}

// Lines are only collected, to be written as one path.
static void write_shape(Xml *xml, const Shape *shape, Buffer *lines) {
  static const char *const anchors[] = {[ANCHOR_START] = "start", [ANCHOR_END] = "end"};
  switch (shape->kind) {
  case SHAPE_LINE:
    put_point(lines, 'M', shape->x, shape->y);
    put_point(lines, 'L', shape->x2, shape->y2);
    return;
  case SHAPE_CURVE:
    put_point(lines, 'M', shape->x, shape->y);
    put_point(lines, 'C', shape->x + shape->bend_x, shape->y + shape->bend_y);
    put_point(lines, ' ', shape->x2 + (shape->swerves ? -shape->bend_x : shape->bend_x),
              shape->y2 + (shape->swerves ? -shape->bend_y : shape->bend_y));
    put_point(lines, ' ', shape->x2, shape->y2);
    return;
  case SHAPE_DISC:
    xml_open(xml, "circle");
    xml_number(xml, "cx", shape->x);
    xml_number(xml, "cy", shape->y);
    xml_number(xml, "r", shape->radius);
    break;
  case SHAPE_BOX:
    xml_open(xml, "rect");
    xml_number(xml, "x", shape->x);
    xml_number(xml, "y", shape->y);
    xml_number(xml, "width", shape->x2 - shape->x);
    xml_number(xml, "height", shape->y2 - shape->y);
    xml_number(xml, "rx", shape->radius);
    xml_attribute(xml, "data-part", shape->text);
    break;
  case SHAPE_TEXT:
    xml_open(xml, "text");
    xml_number(xml, "x", shape->x);
    xml_number(xml, "y", shape->y + 5); // from the middle to the baseline
    xml_attribute(xml, "text-anchor", anchors[shape->anchor]);
    xml_text(xml, shape->text);
    break;
  }
  xml_close_empty(xml);
}

static void write_path(Xml *xml, const char *path, const char *fill) {
  xml_open(xml, "path");
  xml_attribute(xml, "d", path);
  xml_attribute(xml, "fill", fill);
  xml_close_empty(xml);
}

static void open_group(Arena *arena, Xml *xml, Ink ink) {
  xml_open(xml, "g");
  Buffer class = {.arena = arena};
  put(&class, "nim-ink-");
  put(&class, looks[ink].name);
  xml_attribute(xml, "class", class.data);
  xml_attribute(xml, "fill", looks[ink].fill);
  xml_attribute(xml, "stroke", looks[ink].stroke);
  xml_attribute(xml, "stroke-width", looks[ink].width);
  xml_attribute(xml, "stroke-dasharray", looks[ink].dashes);
  xml_attribute(xml, "font-size", ink == INK_LABEL ? "13" : NULL);
  xml_attribute(xml, "font-weight", ink == INK_ACCENT || ink == INK_REVERSED ? "bold" : NULL);
}

static void write_figure(Arena *arena, Xml *xml, const Node *node, bool standalone) {
  const Figure *figure = node->figure.drawing;
  int margin = standalone ? 8 : 0, width = figure->width + 2 * margin,
      height = figure->height + 2 * margin;
  xml_open(xml, "svg");
  xml_attribute(xml, "xmlns", standalone ? "http://www.w3.org/2000/svg" : NULL);
  xml_attribute(xml, "viewBox",
                arena_format(arena, "%d %d %d %d", -margin, -margin, width, height));
  xml_number(xml, "width", width);
  xml_number(xml, "height", height);
  xml_attribute(xml, "role", "img");
  xml_attribute(xml, "aria-label", node->figure.description);
  xml_attribute(xml, "font-family", "Helvetica, Arial, sans-serif");
  xml_attribute(xml, "font-size", "15");
  xml_attribute(xml, "text-anchor", "middle");
  if (standalone)
    write_path(xml,
               arena_format(arena, "M%d %dh%dv%dh%dz", -margin, -margin, width, height, -width),
               "#fff");
  for (Ink ink = standalone ? INK_BAND + 1 : INK_BAND; ink < INK_COUNT; ink++) {
    size_t drawn = 0;
    Buffer lines = {.arena = arena};
    EACH (shape, figure->shapes) {
      if (shape->ink != ink)
        continue;
      if (drawn++ == 0) {
        xml_newline(xml);
        open_group(arena, xml, ink);
      }
      write_shape(xml, shape, &lines);
    }
    if (lines.size)
      write_path(xml, lines.data, "none");
    if (drawn)
      xml_close(xml);
  }
  xml_close(xml);
}

void write_svg(Arena *arena, Xml *xml, const Node *figure) {
  write_figure(arena, xml, figure, false);
}

const char *svg_file(Arena *arena, const Node *figure) {
  Xml *xml = xml_begin(arena, true);
  write_figure(arena, xml, figure, true);
  xml_newline(xml);
  return buffer_text(xml_finish(xml));
}
