#include "doc/anchor.h"

#include "doc/plain.h"

#include <stdlib.h>

typedef struct {
  const char *id;
  size_t index;
} Anchored;

// What a character of a heading becomes in its id; 0 drops it.
static Rune spelling(Rune rune) {
  if (rune == ' ' || rune == '-')
    return '-';
  return is_letter(rune) || (rune >= '0' && rune <= '9') || rune == '_' ? lower_case(rune) : 0;
}

static const char *anchor_for(Arena *arena, const char *text, const char *prefix) {
  Buffer id = {.arena = arena};
  put(&id, prefix);
  for (const char *at = text; *at;) {
    Rune rune = spelling(next_rune(&at));
    if (rune)
      put_rune(&id, rune);
  }
  return id.size ? id.data : "section";
}

static int by_id_then_index(const void *a, const void *b) {
  int order = compare_strings(a, b);
  return order ? order : ((const Anchored *)a)->index < ((const Anchored *)b)->index ? -1 : 1;
}

// Headings that read the same get "-1", "-2" and so on.
void assign_anchors(Arena *arena, Nodes headings, const char *prefix) {
  LIST(Anchored) sorted = {0};
  EACH (heading, headings)
    PUSH(arena, sorted,
         (Anchored){anchor_for(arena, plain_text(arena, *heading), prefix), sorted.count});
  SORT(sorted, by_id_then_index);
  size_t repeat = 0;
  EACH (entry, sorted) {
    const char *id = entry->id;
    if (entry == sorted.items || !same(id, entry[-1].id))
      repeat = 0;
    else
      do
        id = arena_format(arena, "%s-%zu", entry->id, ++repeat);
      while (bsearch(&id, sorted.items, sorted.count, sizeof *entry, compare_strings));
    headings.items[entry->index]->id = id;
  }
}

Node *copy_words(Arena *arena, const Node *from, Node *into) {
  EACH (child, from->children) {
    if ((*child)->kind == NODE_FOOTNOTE || (*child)->kind == NODE_IMAGE)
      continue;
    if ((*child)->kind == NODE_MATH && !(*child)->children.count) { // which may yet be expanded
      append(arena, into, *child);
      continue;
    }
    Node copy = (*child)->kind == NODE_LINK ? (Node){.kind = NODE_SPAN} : **child;
    copy.id = NULL;
    copy.children = (Nodes){0};
    copy_words(arena, *child, append(arena, into, node_new(arena, copy)));
  }
  return into;
}
