#include "render/latex/tikz.h"

#include "render/svg.h"
#include "slides/exhibit.h"

// From its own start, so that equal shapes read the same and figures.tex draws them only once.
static void put_path(Tex *tex, const Shape *shape) {
  static const char *const anchors[] = {"", "[right]", "[left]"};
  Buffer *out = &tex->out;
  int across = shape->x2 - shape->x, down = shape->y2 - shape->y;
  switch (shape->kind) {
  case SHAPE_LINE: put_format(out, "-- (%d,%d)", across, down); break;
  case SHAPE_CURVE:
    put_format(out, ".. controls +(%d,%d) and +(%d,%d) .. (%d,%d)", shape->bend_x, shape->bend_y,
               shape->swerves ? -shape->bend_x : shape->bend_x,
               shape->swerves ? -shape->bend_y : shape->bend_y, across, down);
    break;
  case SHAPE_DISC: put_format(out, "circle (%d)", shape->radius); break;
  case SHAPE_BOX:
    put_format(out, "[nim round=%d] rectangle (%d,%d)", shape->radius, across, down);
    break;
  case SHAPE_TEXT:
    put_format(out, "node%s {", anchors[shape->anchor]);
    tex_text(tex, shape->text);
    put_char(out, '}');
    break;
  }
}

void write_tikz(Tex *tex, const Figure *figure) {
  put_format(&tex->out,
             "\\begin{tikzpicture}[nim]\n  \\useasboundingbox (0,0) rectangle (%d,%d);\n",
             figure->width, figure->height);
  for (Ink ink = INK_BAND; ink < INK_COUNT; ink++) {
    bool is_first = true;
    EACH (shape, figure->shapes) {
      if (shape->ink != ink || (ink == INK_BAND && !is_lit(shape->text)))
        continue;
      if (is_first)
        put_format(&tex->out, "  \\nimstyle{%s}\n", ink_name(ink));
      is_first = false;
      put_format(&tex->out, "  \\nimat(%d,%d){", shape->x, shape->y);
      put_path(tex, shape);
      put(&tex->out, "}\n");
    }
  }
  put(&tex->out, "\\end{tikzpicture}");
}
