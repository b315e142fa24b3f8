#include "lesson/anchors.h"

#include "base/path.h"
#include "lesson/splice.h"
#include "render/markdown/ids.h"

#include <stdlib.h>
#include <string.h>

// More than the links, which are not parsed yet; an anchor too many does no harm.
void collect_linked_ids(Course *course, const Lesson *lesson) {
  Arena *arena = course->defaults.workspace->arena;
  for (const char *at = lesson->body.at; at && (at = strchr(at, '#'));) {
    size_t size = strcspn(++at, " \t\n#)>}\"");
    if (size && at[size] != '}')
      PUSH(arena, course->linked_ids, url_decode(arena, arena_copy(arena, at, size)));
  }
}

static bool needs_anchor(const Builder *builder, const char *id) {
  Strings linked = builder->course->linked_ids;
  return id && !is_portable_id(id) && linked.count &&
         bsearch(&id, linked.items, linked.count, sizeof id, compare_strings);
}

void anchor_linked_headings(Builder *builder, Nodes authors, Strings places, Nodes generated) {
  for (size_t i = 0; i < authors.count; i++)
    if (needs_anchor(builder, authors.items[i]->id))
      splice_node(builder, span_part(builder->lesson->body, places.items[i], places.items[i]),
                  node_new(builder->arena, (Node){NODE_SPAN, .id = authors.items[i]->id}));
  EACH (heading, generated)
    if (!needs_anchor(builder, (*heading)->id))
      (*heading)->id = NULL;
}
