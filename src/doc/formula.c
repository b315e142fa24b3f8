#include "doc/formula.h"

#include <string.h>

static Node *in_italics(Arena *arena, const char *letter) {
  return styled(arena, STYLE_EMPHASIS, text_node(arena, letter));
}

Node *variable_node(Arena *arena, const char *letter) {
  return styled(arena, STYLE_FORMULA, in_italics(arena, letter));
}

void add_mathematics(Arena *arena, Node *formula, const char *text) {
  Buffer signs = {.arena = arena};
  while (*text) {
    const char *start = text;
    Rune rune = next_rune(&text);
    Node *node = NULL;
    if (is_letter(rune))
      node = in_italics(arena, arena_copy(arena, start, (size_t)(text - start)));
    else
      put_rune(&signs, rune);
    if (rune == U'√') {
      size_t digits = strspn(text, "0123456789");
      node = styled(arena, STYLE_RADICAND, text_node(arena, arena_copy(arena, text, digits)));
      text += digits;
    }
    if (signs.size && (node || !*text)) {
      append(arena, formula, text_node(arena, signs.data));
      signs = (Buffer){.arena = arena};
    }
    append(arena, formula, node);
  }
}

bool has_letters(const Node *formula) {
  if (formula->kind == NODE_SPAN &&
      (formula->span.style == STYLE_EMPHASIS || formula->span.style == STYLE_RADICAND))
    return true;
  EACH (child, formula->children)
    if (has_letters(*child))
      return true;
  return false;
}
