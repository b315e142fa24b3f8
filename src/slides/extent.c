#include "slides/extent.h"

#include "doc/plain.h"
#include "slides/exhibit.h"

#include <string.h>

enum {
  INDENT = 4,
  CELL_GAP = 2,
  FRAME_WIDTH = 1160, // of its body, in the pixels of deck.css
  FRAME_HEIGHT = 555,
  LINE_HEIGHT = 42,
  CAPTION_HEIGHT = 36,
  PIXELS_IN_LINE = 27,
  IMAGE_LINES = 8,
  LARGE_IMAGE_PERCENT = 60,
  LARGE_IMAGE_PIXELS = 300,
  FEWEST_LINES_ABOVE = 2,
  MOST_LINES_ABOVE = 5,
  NARROWEST_EXHIBIT = 50, // per cent
  WIDEST_EXHIBIT = 64,
};
static const double BLOCK_GAP = 0.45, SMALL_TYPE = 0.8, LEGIBLE_TABLE = 0.9;
// By which a figure is enlarged. At the least its text has 18 pixels on a screen 1024 wide.
static const double LEGIBLE_FIGURE = 1.5, LARGE_FIGURE = 1.9;

static double least(double a, double b) {
  return a < b ? a : b;
}

static double indented(double columns) {
  return columns > 4 * INDENT ? columns - INDENT : columns;
}

static double whole_lines(double lines) {
  return (double)(size_t)(lines + 0.999);
}

static double count_of(const char *text, const char *piece) {
  double count = 0;
  for (; (text = strstr(text, piece)); text += strlen(piece))
    count++;
  return count;
}

static double children_lines(Arena *arena, const Node *node, double columns) {
  double lines = 0;
  EACH (child, node->children)
    lines += lines_of(arena, *child, columns);
  return lines;
}

static double table_columns(Arena *arena, const Node *table) {
  double columns = 0;
  for (size_t i = 0; table->table.alignments[i]; i++) {
    size_t widest = 0;
    EACH (row, table->children) {
      size_t width = i < (*row)->children.count ? plain_width(arena, (*row)->children.items[i]) : 0;
      widest = width > widest ? width : widest;
    }
    columns += (double)widest + CELL_GAP;
  }
  return columns * SMALL_TYPE;
}

double row_columns(Arena *arena, const Node *table, double columns) {
  double natural = table_columns(arena, table);
  return natural <= columns ? columns / SMALL_TYPE
                            : columns * columns / least(natural, 2 * columns);
}

static double figure_lines(const Node *node) {
  return (double)node->figure.drawing->height / PIXELS_IN_LINE + (node->figure.caption ? 2 : 0);
}

// The file is not read, so a picture is taken to be large unless its width says otherwise.
static double image_lines(const Node *node) {
  Length width = node->image.width;
  double large = width.is_percent ? LARGE_IMAGE_PERCENT : LARGE_IMAGE_PIXELS;
  return IMAGE_LINES * (width.amount ? least(width.amount / large, 1) : 1);
}

static double section_lines(Arena *arena, const Node *node, double columns) {
  if (has_role(node, ROLE_NONE))
    return children_lines(arena, node, columns);
  double title = has_role(node, ROLE_BOX) ? (has_run_in_title(node) ? 0.5 : 1.5) : 0;
  return children_lines(arena, node, indented(columns)) + title + BLOCK_GAP;
}

static double math_lines(const Node *node, double columns) {
  const char *tex = node->math.tex;
  if (!node->math.display)
    return (double)strlen(tex) / 2 / columns;
  bool is_tall = strstr(tex, "\\frac") || strstr(tex, "\\sum") || strstr(tex, "\\big");
  return 2 + 1.2 * count_of(tex, "\\\\") + is_tall;
}

// A note's own notes are not counted, as they may lead back to it.
static double note_lines(Arena *arena, const Node *note) {
  double width = (double)plain_width(arena, &(Node){.children = note->children});
  return SMALL_TYPE * whole_lines(width * SMALL_TYPE / FRAME_COLUMNS);
}

double lines_of(Arena *arena, const Node *node, double columns) {
  switch (node->kind) {
  case NODE_SECTION: return section_lines(arena, node, columns);
  case NODE_HEADING:
  case NODE_PARAGRAPH: return whole_lines(children_lines(arena, node, columns)) + BLOCK_GAP;
  case NODE_ITEM: return children_lines(arena, node, indented(columns)) - BLOCK_GAP / 2;
  case NODE_TABLE: return children_lines(arena, node, row_columns(arena, node, columns)) + 1;
  case NODE_ROW: return whole_lines(children_lines(arena, node, columns) + 0.01);
  case NODE_CODE_BLOCK: return SMALL_TYPE * count_of(node->code_block.text, "\n") + 1;
  case NODE_FIGURE: return least(figure_lines(node), FRAME_LINES);
  case NODE_IMAGE: return image_lines(node);
  case NODE_MATH: return math_lines(node, columns);
  case NODE_FOOTNOTE: return note_lines(arena, node);
  case NODE_DEFERRED: return FRAME_LINES;
  case NODE_RULE:
  case NODE_BREAK: return 1;
  case NODE_TEXT:
  case NODE_NUMERAL:
  case NODE_SYMBOL: return (double)plain_width(arena, node) / columns;
  case NODE_LIST:
  case NODE_CELL:
  case NODE_WIDGET:
  case NODE_SPAN:
  case NODE_MARK:
  case NODE_LINK: break;
  }
  return children_lines(arena, node, columns);
}

// An exhibit's size in pixels, the height that its caption needs, and the scale at which it is
// large enough.
typedef struct {
  double width, height, caption, enough;
} Size;

static Size figure_size(const Node *node) {
  const Figure *figure = node->figure.drawing;
  return (Size){figure->width, figure->height, node->figure.caption ? CAPTION_HEIGHT : 0,
                LARGE_FIGURE};
}

// Its width is 0 if it is text, which takes any.
static Size size_of(Arena *arena, const Node *node) {
  if (drawing_in(node)) {
    Size size = figure_size(drawing_in(node));
    size.caption += is_box(node, BOX_FIGURE) ? CAPTION_HEIGHT : 0;
    return size;
  }
  if (is_tall_table(node))
    node = lit_exhibit(arena, node, "");
  if (node->kind == NODE_TABLE)
    return (Size){table_columns(arena, node) * FRAME_WIDTH / FRAME_COLUMNS,
                  (double)node->children.count * LINE_HEIGHT, 0, LEGIBLE_TABLE};
  Size size = {.enough = LEGIBLE_TABLE};
  EACH (child, node->children)
    if ((*child)->kind == NODE_TABLE) {
      Size own = size_of(arena, *child);
      size.width = own.width > size.width ? own.width : size.width;
      size.height += own.height + LINE_HEIGHT;
    }
  return size;
}

static double scale_beside(Size size) {
  return least(FRAME_WIDTH * WIDEST_EXHIBIT / 100.0 / size.width,
               (FRAME_HEIGHT - 2 * size.caption) / size.height);
}

static double scale_below(Size size, double lines) {
  return least(FRAME_WIDTH / size.width,
               (FRAME_HEIGHT - size.caption - lines * LINE_HEIGHT) / size.height);
}

bool is_legible(const Node *figure) {
  Size size = figure_size(figure);
  return scale_beside(size) >= LEGIBLE_FIGURE ||
         scale_below(size, FEWEST_LINES_ABOVE) >= LEGIBLE_FIGURE;
}

static Layout beside(double exhibit_width) {
  int width = (int)least(exhibit_width < NARROWEST_EXHIBIT ? NARROWEST_EXHIBIT : exhibit_width,
                         WIDEST_EXHIBIT);
  return (Layout){width, FRAME_COLUMNS * (96 - width) / 100.0, FRAME_LINES};
}

// An exhibit stands beside the text, unless it would be small there and larger below.
Layout layout_for(Arena *arena, const Node *exhibit) {
  if (!exhibit)
    return (Layout){0, FRAME_COLUMNS, FRAME_LINES};
  Size size = size_of(arena, exhibit);
  if (size.width < 1)
    return beside(0);
  double scale = scale_beside(size), best_below = scale_below(size, FEWEST_LINES_ABOVE);
  bool is_flat = scale < 1.4 * size.enough && scale_below(size, MOST_LINES_ABOVE) > 1.45 * scale;
  if (is_flat)
    return (Layout){WHOLE_WIDTH, FRAME_COLUMNS, MOST_LINES_ABOVE};
  if (scale >= size.enough || best_below <= scale)
    return beside(100 * size.width * least(scale, 1.2 * size.enough) / FRAME_WIDTH + 1);
  int lines = MOST_LINES_ABOVE;
  while (lines > FEWEST_LINES_ABOVE && scale_below(size, lines) < least(best_below, size.enough))
    lines--;
  return (Layout){WHOLE_WIDTH, FRAME_COLUMNS, lines};
}
