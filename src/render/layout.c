#include "render/layout.h"

#include "doc/plain.h"

#include <string.h>

enum { NARROWEST_COLUMN = 8, NARROW_CELL = 19 };

size_t *column_widths(Arena *arena, const Node *table) {
  size_t *widths = NEW(arena, size_t, strlen(table->table.alignments));

  EACH (row, table->children)
    for (size_t i = 0; i < (*row)->children.count; i++) {
      size_t width = plain_width(arena, (*row)->children.items[i]);
      if ((*row)->children.items[i]->cell.is_narrow && width > NARROW_CELL)
        width = NARROW_CELL;
      widths[i] = width > widths[i] ? width : widths[i];
    }

  return widths;
}

bool fit_columns(size_t *widths, size_t count, size_t room) {
  size_t cap = room > NARROWEST_COLUMN ? room : NARROWEST_COLUMN;
  for (; cap > NARROWEST_COLUMN; cap--) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
      total += widths[i] < cap ? widths[i] : cap;
    if (total <= room)
      break;
  }
  bool narrowed = false;
  for (size_t i = 0; i < count; i++)
    if (widths[i] > cap) {
      widths[i] = cap;
      narrowed = true;
    }
  return narrowed;
}

void put_indented(Buffer *out, const char *text, const char *first, const char *rest) {
  const char *prefix = first;
  do {
    size_t size = strcspn(text, "\n"), prefix_size = strlen(prefix);
    while (!size && prefix_size && prefix[prefix_size - 1] == ' ')
      prefix_size--;
    put_bytes(out, prefix, prefix_size);
    put_bytes(out, text, size);
    put_char(out, '\n');
    text += size + (text[size] == '\n');
    prefix = rest;
  } while (*text);
}

void separate_block(Buffer *out) {
  while (out->size && (out->size < 2 || !same(out->data + out->size - 2, "\n\n")))
    put_char(out, '\n');
}

bool is_tight(const Node *list, bool with_figures) {
  EACH (item, list->children)
    EACH (block, (*item)->children) {
      bool left_out = (*block)->kind == NODE_FIGURE && !with_figures;
      if (!left_out && (block != (*item)->children.items || (*block)->kind != NODE_PARAGRAPH))
        return false;
    }
  return true;
}

const Node *last_block(const Node *node) {
  while (node->children.count && (node->kind == NODE_LIST || node->kind == NODE_ITEM ||
                                  has_role(node, ROLE_NONE) || has_role(node, ROLE_WALKTHROUGH)))
    node = LAST(node->children);
  return node;
}

const Node *end_of_listed_proof(const Node *box) {
  if (box->section.box->kind != BOX_PROOF || !box->children.count ||
      LAST(box->children)->kind != NODE_LIST)
    return NULL;
  const Node *last = last_block(LAST(box->children));
  return last->kind == NODE_PARAGRAPH ? last : NULL;
}

const Node *figure_with_legend(const Node *box) {
  if (box->section.box->kind != BOX_FIGURE || !box->children.count)
    return NULL;
  const Node *last = last_block(LAST(box->children));
  return last->kind == NODE_FIGURE && last->figure.caption ? last : NULL;
}

Node *whole_caption(Arena *arena, const Node *box, const Node *figure) {
  Node *title = box->section.box->title;
  if (!figure)
    return title;
  const char *words = plain_text(arena, title);
  bool has_stop = ends_with(words, ".") || ends_with(words, "?") || ends_with(words, "!");
  Node *caption = styled(arena, STYLE_NONE, title);
  append(arena, caption, text_node(arena, has_stop ? " " : ". "));
  append(arena, caption, text_node(arena, figure->figure.caption));
  return caption;
}
