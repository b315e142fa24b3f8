#include "doc/node.h"

Node *node_new(Arena *arena, Node node) {
  Node *copy = NEW(arena, Node, 1);
  *copy = node;
  return copy;
}

Node *append(Arena *arena, Node *parent, Node *child) {
  if (child)
    PUSH(arena, parent->children, child);
  return child;
}

Node *wrap(Arena *arena, Node parent, Node *child) {
  append(arena, &parent, child);
  return node_new(arena, parent);
}

Node *text_node(Arena *arena, const char *text) {
  return node_new(arena, (Node){NODE_TEXT, .text = printable(arena, text, false)});
}

Node *styled(Arena *arena, Style style, Node *child) {
  return wrap(arena, (Node){NODE_SPAN, .span.style = style}, child);
}

Node *add_section(Arena *arena, Node *parent, Role role) {
  return append(arena, parent, node_new(arena, (Node){NODE_SECTION, .section.role = role}));
}

Node *add_paragraph(Arena *arena, Node *parent, Node *content) {
  return append(arena, parent, wrap(arena, (Node){.kind = NODE_PARAGRAPH}, content));
}

Node *add_heading(Arena *arena, Node *parent, int level, Node *content) {
  Node heading = {NODE_HEADING, .heading.level = level < 6 ? level : 6};
  return append(arena, parent, wrap(arena, heading, content));
}

Node *add_list(Arena *arena, Node *parent, int start) {
  return append(arena, parent, node_new(arena, (Node){NODE_LIST, .list.start = start}));
}

Node *add_item(Arena *arena, Node *list, Node *content) {
  Node *item = append(arena, list, node_new(arena, (Node){.kind = NODE_ITEM}));
  add_paragraph(arena, item, content);
  return item;
}

Node *add_table(Arena *arena, Node *parent, const char *alignments) {
  return append(arena, parent, node_new(arena, (Node){NODE_TABLE, .table.alignments = alignments}));
}

Node *add_row(Arena *arena, Node *table, Node *const *contents) {
  Node *row = append(arena, table, node_new(arena, (Node){.kind = NODE_ROW}));
  for (size_t i = 0; contents[i]; i++)
    add_cell(arena, row, contents[i])->cell.names_row = i == 0;
  return row;
}

Node *add_cell(Arena *arena, Node *row, Node *content) {
  return append(arena, row, wrap(arena, (Node){.kind = NODE_CELL}, content));
}

Nodes children_after_first(const Node *node) {
  assert(node->children.count);
  return (Nodes){node->children.items + 1, node->children.count - 1};
}

bool is_inline(const Node *node) {
  return node->kind >= NODE_TEXT;
}

bool has_role(const Node *node, Role role) {
  return node->kind == NODE_SECTION && node->section.role == role;
}

bool has_blanks(const Node *table) {
  EACH (row, table->children)
    EACH (cell, (*row)->children)
      if ((*cell)->cell.is_blank)
        return true;
  return false;
}

size_t cells_in_use(const Node *row) {
  size_t count = row->children.count;
  while (count > 1 && !row->children.items[count - 1]->children.count &&
         !row->children.items[count - 1]->cell.is_blank)
    count--;
  return count;
}

bool is_box(const Node *node, BoxKind kind) {
  return has_role(node, ROLE_BOX) && node->section.box->kind == kind;
}

Node *heading_of(const Node *section) {
  Node *first = section->children.count ? section->children.items[0] : NULL;
  return first && first->kind == NODE_HEADING ? first : NULL;
}

bool has_run_in_title(const Node *box) {
  BoxKind kind = box->section.box->kind;
  return kind != BOX_FIGURE && kind < BOX_NOTE && box->children.count &&
         box->children.items[0]->kind == NODE_PARAGRAPH;
}

void add_room(Arena *arena, Node *parent, unsigned pixels) {
  if (pixels)
    add_section(arena, parent, ROLE_ROOM)->section.room = pixels;
}

const char *item_marker(Arena *arena, const Node *list, int number) {
  if (!list->list.letters)
    return arena_format(arena, "%d.", number);
  return arena_format(arena, "%s%c)", list->list.letters == LETTERS_BRACKETED ? "(" : "",
                      'a' + (number - 1) % 26);
}

bool is_claim(BoxKind kind) {
  return kind >= BOX_THEOREM && kind <= BOX_CONJECTURE;
}

const char *box_name(BoxKind kind) {
  static const char *const names[NUMBER_OF_BOX_KINDS] = {[BOX_DEFINITION] = "definition",
                                                         [BOX_THEOREM] = "theorem",
                                                         [BOX_LEMMA] = "lemma",
                                                         [BOX_COROLLARY] = "corollary",
                                                         [BOX_PROPOSITION] = "proposition",
                                                         [BOX_CONJECTURE] = "conjecture",
                                                         [BOX_EXAMPLE] = "example",
                                                         [BOX_EXERCISE] = "exercise",
                                                         [BOX_FIGURE] = "figure",
                                                         [BOX_EQUATION] = "equation",
                                                         [BOX_PROOF] = "proof",
                                                         [BOX_REMARK] = "remark",
                                                         [BOX_SOLUTION] = "solution",
                                                         [BOX_NOTE] = "note",
                                                         [BOX_TIP] = "tip",
                                                         [BOX_IMPORTANT] = "important",
                                                         [BOX_WARNING] = "warning",
                                                         [BOX_CAUTION] = "caution"};
  return names[kind];
}

bool has_kind(const Node *node, NodeKind kind) {
  EACH (child, node->children)
    if ((*child)->kind == kind || has_kind(*child, kind))
      return true;
  return false;
}
