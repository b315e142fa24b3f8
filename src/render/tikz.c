#include "render/tikz.h"

#include "doc/board.h"
#include "render/svg.h"

static void put_shape(Tex *tex, const Shape *shape) {
  static const char *const anchors[] = {"", "[right]", "[left]"};
  Buffer *out = &tex->out;
  switch (shape->kind) {
  case SHAPE_LINE:
    put_format(out, "(%d,%d) -- (%d,%d)", shape->x, shape->y, shape->x2, shape->y2);
    break;
  case SHAPE_CURVE:
    put_format(out, "(%d,%d) .. controls +(%d,%d) and +(%d,%d) .. (%d,%d)", shape->x, shape->y,
               shape->bend_x, shape->bend_y, shape->bend_x, shape->bend_y, shape->x2, shape->y2);
    break;
  case SHAPE_DISC: put_format(out, "(%d,%d) circle (%d)", shape->x, shape->y, shape->radius); break;
  case SHAPE_BOX:
    put_format(out, "[nim round=%d] (%d,%d) rectangle (%d,%d)", shape->radius, shape->x, shape->y,
               shape->x2, shape->y2);
    break;
  case SHAPE_TEXT:
    put_format(out, "(%d,%d) node%s {", shape->x, shape->y, anchors[shape->anchor]);
    tex_text(tex, shape->text);
    put_char(out, '}');
    break;
  }
}

// One path for each run of shapes that look alike.
void write_tikz(Tex *tex, const Figure *figure) {
  put_format(&tex->out,
             "\\begin{tikzpicture}[nim]\n  \\useasboundingbox (0,0) rectangle (%d,%d);\n",
             figure->width, figure->height);
  for (Ink ink = INK_BAND; ink < INK_COUNT; ink++) {
    const Shape *previous = NULL;
    EACH (shape, figure->shapes) {
      if (shape->ink != ink || (ink == INK_BAND && !is_lit(shape->text)))
        continue;
      if (!previous || previous->kind != shape->kind)
        put_format(&tex->out, "%s  \\path[nim %s]", previous ? ";\n" : "", ink_name(ink));
      put(&tex->out, "\n    ");
      put_shape(tex, shape);
      previous = shape;
    }
    put(&tex->out, previous ? ";\n" : "");
  }
  put(&tex->out, "\\end{tikzpicture}");
}
