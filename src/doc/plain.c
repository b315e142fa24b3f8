#include "doc/plain.h"

#include <string.h>

// Unicode has small forms of the digits only; other text gets TeX's signs.
static void put_small(Buffer *out, const Node *node) {
  static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  const char *text = plain_text(out->arena, &(Node){NODE_SPAN, .children = node->children});
  bool low = node->span.style == STYLE_SUBSCRIPT;
  if (text[strspn(text, "0123456789")]) {
    put_format(out, "%c(%s)", low ? '_' : '^', text);
    return;
  }
  for (; *text; text++)
    if (low)
      put_rune(out, 0x2080U + (Rune)(*text - '0'));
    else
      put(out, raised[*text - '0']);
}

static const char *own_text(const Node *node) {
  if (node->kind == NODE_TEXT)
    return node->text;
  if (node->kind == NODE_NUMERAL)
    return node->numeral.text;
  if (node->kind == NODE_SYMBOL)
    return node->symbol.text;
  if (node->kind == NODE_MATH)
    return node->math.tex;
  return node->kind == NODE_IMAGE ? node->image.description : "";
}

void put_plain(Buffer *out, const Node *node) {
  if (node->kind == NODE_TABLE || node->kind == NODE_FIGURE || node->kind == NODE_FOOTNOTE)
    return;
  if (node->kind == NODE_SPAN &&
      (node->span.style == STYLE_SUBSCRIPT || node->span.style == STYLE_SUPERSCRIPT)) {
    put_small(out, node);
    return;
  }
  if ((!is_inline(node) || node->kind == NODE_BREAK) && out->size &&
      out->data[out->size - 1] != ' ')
    put_char(out, ' ');
  bool bracketed = node->kind == NODE_MARK && node->mark == MARK_LEADING;
  if (bracketed)
    put_char(out, '[');
  put(out, own_text(node));
  EACH (child, node->children)
    put_plain(out, *child);
  if (bracketed)
    put_char(out, ']');
  if (node->kind == NODE_NUMERAL)
    put(out, "₂");
}

const char *plain_text(Arena *arena, const Node *node) {
  if (node->kind == NODE_TEXT)
    return node->text;
  Buffer text = {.arena = arena};
  put_plain(&text, node);
  return buffer_text(&text);
}

size_t plain_width(Arena *arena, const Node *node) {
  while (node->children.count == 1 && node->kind == NODE_CELL)
    node = node->children.items[0];
  return text_width(plain_text(arena, node));
}

bool stays_on_one_line(Arena *arena, const Node *node) {
  return node->kind == NODE_SPAN && node->span.style == STYLE_FORMULA &&
         plain_width(arena, node) <= 30;
}
