#include "exercise/height.h"

#include "doc/document.h"
#include "doc/plain.h"

#include <string.h>

enum { COLUMNS = 86, INDENT = 6, TASK_COLUMNS = 37, TITLE_COLUMNS = 46, PAGE_WIDTH = 160 };
static const double LINE = 4.8, GAP = 2.1, BLANK_ROW = 8.7, RULED_ROW = 5.8;
static const double PIXEL = 25.4 / 96, FIGURE_UNIT = 0.246;
// The file is not read, so a picture is taken to be this wide, and this high for its width.
static const double IMAGE_WIDTH = 110, IMAGE_SHAPE = 0.75;

static double block_height(Arena *arena, const Node *node, double columns);

static double whole_lines(double width, double columns) {
  return (double)(size_t)(width / columns + 0.999);
}

static double count_of(const char *text, const char *piece) {
  double count = 0;
  for (; (text = strstr(text, piece)); text += strlen(piece))
    count++;
  return count;
}

static double millimetres(Length length, double whole) {
  return length.is_percent ? length.amount * whole / 100 : length.amount * PIXEL;
}

static double image_height(const Node *node) {
  if (node->image.height.amount)
    return millimetres(node->image.height, PAGE_HEIGHT);
  double width =
      node->image.width.amount ? millimetres(node->image.width, PAGE_WIDTH) : IMAGE_WIDTH;
  return IMAGE_SHAPE * (width < PAGE_WIDTH ? width : PAGE_WIDTH);
}

// Inline content has a width, and may add to the height of its paragraph.
typedef struct {
  double width, height;
} Run;

static void measure(Arena *arena, const Node *node, Run *run) {
  if (node->kind == NODE_MATH && node->math.display) {
    const char *tex = node->math.tex;
    bool is_tall = strstr(tex, "\\frac") || strstr(tex, "\\sum") || strstr(tex, "\\big");
    run->height += LINE * (3 + is_tall + 1.3 * count_of(tex, "\\\\"));
  } else if (node->kind == NODE_MATH) {
    run->width += 0.6 * (double)strlen(node->math.tex) + 1;
  } else if (node->kind == NODE_IMAGE) {
    run->height += image_height(node);
  } else if (node->kind == NODE_BREAK) {
    run->height += LINE;
  } else if (node->kind != NODE_FOOTNOTE) { // a paper has moved them to its end
    run->width += node->children.count ? 0 : (double)plain_width(arena, node);
    EACH (child, node->children)
      measure(arena, *child, run);
  }
}

static double text_height(Arena *arena, const Node *lead, const Node *node, double columns) {
  Run run = {0};
  if (lead)
    measure(arena, lead, &run);
  measure(arena, node, &run);
  return LINE * whole_lines(run.width, columns) + run.height;
}

static double blocks_height(Arena *arena, Nodes blocks, double columns) {
  double height = 0;
  EACH (block, blocks)
    height += block_height(arena, *block, columns);
  return height;
}

static double row_height(Arena *arena, const Node *row, bool is_form, double columns) {
  Run run = {0};
  double height = is_form ? RULED_ROW : LINE;
  EACH (cell, row->children) {
    measure(arena, *cell, &run);
    height = (*cell)->cell.is_blank ? BLANK_ROW : height;
  }
  return run.width > columns ? height + LINE * whole_lines(run.width, columns) : height;
}

static double table_height(Arena *arena, const Node *table, double columns) {
  bool is_form = has_blanks(table);
  double height = is_form ? 2 * GAP : 4 * GAP;
  EACH (row, table->children)
    height += row_height(arena, *row, is_form, columns) + ((*row)->row.is_heading ? GAP : 0);
  return height;
}

static double figure_height(const Node *node, double columns) {
  const Figure *drawing = node->figure.drawing;
  double width = drawing->width * FIGURE_UNIT, room = PAGE_WIDTH * columns / COLUMNS;
  double height = drawing->height * FIGURE_UNIT * (width > room ? room / width : 1) + 2 * GAP;
  const char *caption = node->figure.caption;
  return caption ? height + LINE * whole_lines((double)strlen(caption), 1.2 * columns) : height;
}

static double box_height(Arena *arena, const Node *node, double columns) {
  const Node *title = node->section.box->title;
  if (node->section.box->kind >= BOX_NOTE)
    return text_height(arena, NULL, title, columns) + 5 * GAP +
           blocks_height(arena, node->children, columns - INDENT);
  if (!has_run_in_title(node))
    return text_height(arena, NULL, title, columns) + 2 * GAP +
           blocks_height(arena, node->children, columns);
  return text_height(arena, title, node->children.items[0], columns) + 2 * GAP +
         blocks_height(arena, children_after_first(node), columns);
}

static double section_height(Arena *arena, const Node *node, double columns) {
  Role role = node->section.role;
  if (role == ROLE_ROOM)
    return node->section.room * PIXEL;
  if (role == ROLE_BOX)
    return box_height(arena, node, columns);
  if (role == ROLE_TASK)
    return blocks_height(arena, node->children, TASK_COLUMNS) + LINE;
  if (role == ROLE_NONE || role == ROLE_WALKTHROUGH || role == ROLE_PAGE_BREAK)
    return blocks_height(arena, node->children, columns);
  return blocks_height(arena, node->children, columns - INDENT) + GAP;
}

static double deferred_height(const Node *node, double columns) {
  Arena *scratch = arena_new();
  double height = block_height(scratch, make_deferred(scratch, node->deferred)->body, columns);
  arena_free(scratch);
  return height;
}

static double block_height(Arena *arena, const Node *node, double columns) {
  switch (node->kind) {
  case NODE_SECTION: return section_height(arena, node, columns);
  case NODE_HEADING:
    return node->heading.level == 1 ? 1.6 * text_height(arena, NULL, node, TITLE_COLUMNS) + GAP
                                    : 1.3 * text_height(arena, NULL, node, 0.7 * columns) + 4 * GAP;
  case NODE_LIST:
    return blocks_height(arena, node->children, columns > 4 * INDENT ? columns - INDENT : columns) +
           GAP;
  case NODE_ITEM: return blocks_height(arena, node->children, columns) - GAP / 2;
  case NODE_WIDGET: return blocks_height(arena, node->children, columns);
  case NODE_TABLE: return table_height(arena, node, columns);
  case NODE_FIGURE: return figure_height(node, columns);
  case NODE_CODE_BLOCK: return LINE * (count_of(node->code_block.text, "\n") + 1);
  case NODE_RULE: return 2 * LINE;
  case NODE_DEFERRED: return deferred_height(node, columns);
  case NODE_PARAGRAPH:
  case NODE_ROW:
  case NODE_CELL:
  case NODE_TEXT:
  case NODE_SPAN:
  case NODE_NUMERAL:
  case NODE_SYMBOL:
  case NODE_MARK:
  case NODE_MATH:
  case NODE_LINK:
  case NODE_IMAGE:
  case NODE_BREAK:
  case NODE_FOOTNOTE: break;
  }
  return text_height(arena, NULL, node, columns) + GAP;
}

double height_of(Arena *arena, const Node *block) {
  return block_height(arena, block, COLUMNS);
}

// What must not be parted would run off the page, so this errs on the safe side.
void keep_task_whole(Arena *arena, Node *task) {
  double height = 0;
  EACH (block, task->children)
    if (!is_box(*block, BOX_SOLUTION) && !has_role(*block, ROLE_FOLDED))
      height += height_of(arena, *block) + (has_kind(*block, NODE_IMAGE) ? PAGE_HEIGHT / 3 : 0);
  task->section.is_whole = height < 0.85 * PAGE_HEIGHT;
}
