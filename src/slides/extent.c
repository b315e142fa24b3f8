#include "slides/extent.h"

#include "doc/plain.h"

#include <string.h>

enum {
  INDENT = 4,
  CELL_GAP = 2,
  PIXELS_IN_COLUMN = 9,
  PIXELS_IN_LINE = 27,
  IMAGE_LINES = 8,
  LARGE_IMAGE_PERCENT = 60,
  LARGE_IMAGE_PIXELS = 300,
  LINES_ABOVE_BOARD = 4,
  NARROWEST_BOARD = 42, // per cent
  WIDEST_BOARD = 58,
};
static const double BLOCK_GAP = 0.45, SMALL_TYPE = 0.8, LEGIBLE_SCALE = 0.75;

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

// The width of what cannot be broken into lines: tables and figures.
static double rigid_columns(Arena *arena, const Node *node) {
  if (node->kind == NODE_TABLE)
    return table_columns(arena, node);
  if (node->kind == NODE_FIGURE)
    return (double)node->figure.drawing->width / PIXELS_IN_COLUMN;
  double widest = 0;
  EACH (child, node->children) {
    double columns = rigid_columns(arena, *child);
    widest = columns > widest ? columns : widest;
  }
  return widest;
}

static Layout beside(int exhibit_width) {
  return (Layout){exhibit_width, FRAME_COLUMNS * (96 - exhibit_width) / 100.0, FRAME_LINES};
}

// An exhibit stands beside the text, unless it would be hard to read there and larger below.
Layout layout_for(Arena *arena, const Node *exhibit) {
  if (!exhibit)
    return (Layout){0, FRAME_COLUMNS, FRAME_LINES};
  double columns = rigid_columns(arena, exhibit);
  if (columns < 1)
    return beside(NARROWEST_BOARD);
  double lines = exhibit->kind == NODE_FIGURE
                     ? figure_lines(exhibit)
                     : SMALL_TYPE * lines_of(arena, exhibit, FRAME_COLUMNS);
  int width = (int)least(100 * columns / FRAME_COLUMNS, WIDEST_BOARD);
  double scale_beside = least(FRAME_COLUMNS * WIDEST_BOARD / 100.0 / columns, FRAME_LINES / lines);
  double scale_below = least(FRAME_COLUMNS / columns, (FRAME_LINES - LINES_ABOVE_BOARD) / lines);
  if (scale_beside < LEGIBLE_SCALE && scale_below > scale_beside)
    return (Layout){WHOLE_WIDTH, FRAME_COLUMNS, LINES_ABOVE_BOARD};
  return beside(width < NARROWEST_BOARD ? NARROWEST_BOARD : width);
}
