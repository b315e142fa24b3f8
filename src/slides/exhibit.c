#include "slides/exhibit.h"

enum { MOST_ROWS = 12, ROWS_IN_EXCERPT = 7 };

bool is_lit(const char *part) {
  return part && same(part, LIT);
}

const Node *drawing_in(const Node *node) {
  if (node->kind == NODE_FIGURE)
    return node;
  // An exhibit has no footnotes.
  bool is_numbered = is_box(node, BOX_FIGURE) && !has_kind(node->section.box->title, NODE_FOOTNOTE);
  if (is_numbered && node->children.count == 1)
    return drawing_in(node->children.items[0]);
  if (has_role(node, ROLE_NONE) && node->children.count == (heading_of(node) ? 2 : 1))
    return drawing_in(LAST(node->children));
  return NULL;
}

bool is_tall_table(const Node *node) {
  return node->kind == NODE_TABLE && node->children.count > MOST_ROWS;
}

static bool is_in_focus(Arena *arena, const char *part, const char *focus) {
  EACH_WORD (name, part ? part : "")
    if (is_among(arena_copy(arena, name.at, name.size), focus))
      return true;
  return false;
}

static const Figure *lit_drawing(Arena *arena, const Figure *drawing, const char *focus) {
  Figure *copy = NEW(arena, Figure, 1);
  *copy = (Figure){drawing->width, drawing->height};
  EACH (shape, drawing->shapes) {
    if (shape->ink == INK_BAND && !is_in_focus(arena, shape->text, focus))
      continue;
    PUSH(arena, copy->shapes, *shape);
    if (shape->ink == INK_BAND)
      LAST(copy->shapes).text = LIT;
  }
  return copy;
}

static Node *gap_row(Arena *arena, const Node *table) {
  Node *row = node_new(arena, (Node){.kind = NODE_ROW});
  for (const char *column = table->table.alignments; *column; column++)
    add_cell(arena, row, text_node(arena, "…"));
  return row;
}

static Nodes excerpt_of(Arena *arena, const Node *table, const char *focus) {
  Node *const *rows = table->children.items;
  size_t end = table->children.count - LAST(table->children)->row.is_total, lit = 1;
  while (lit < end && !is_in_focus(arena, rows[lit]->part, focus))
    lit++;
  size_t first = lit == end || lit == 1 ? 1 : lit - 1;
  if (first + ROWS_IN_EXCERPT > end)
    first = end - ROWS_IN_EXCERPT;
  Nodes kept = {0};
  for (size_t i = 0; i < table->children.count; i++)
    if (i == 0 || i >= end || (i >= first && i < first + ROWS_IN_EXCERPT))
      PUSH(arena, kept, rows[i]);
    else if (i + 1 == first || i == first + ROWS_IN_EXCERPT)
      PUSH(arena, kept, gap_row(arena, table));
  return kept;
}

Node *lit_exhibit(Arena *arena, const Node *exhibit, const char *focus) {
  Node *copy = bare_copy(arena, exhibit);
  copy->id = NULL;
  copy->part = is_in_focus(arena, exhibit->part, focus) ? LIT : NULL;
  if (exhibit->kind == NODE_FIGURE)
    copy->figure.drawing = lit_drawing(arena, exhibit->figure.drawing, focus);
  if (exhibit->kind == NODE_FIGURE)
    return copy;
  Nodes children = is_tall_table(exhibit) ? excerpt_of(arena, exhibit, focus) : exhibit->children;
  EACH (child, children) {
    Node *lit = append(arena, copy, lit_exhibit(arena, *child, focus));
    if (copy->kind == NODE_ROW && copy->part) // LaTeX colours a table cell by cell
      lit->part = LIT;
  }
  return copy;
}

Node *bare_copy(Arena *arena, const Node *node) {
  Node *copy = node_new(arena, *node);
  copy->children = (Nodes){0};
  copy->part = copy->focus = NULL;
  copy->shows = NULL;
  copy->exhibit = 0;
  return copy;
}
