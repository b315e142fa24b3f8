// What the conversion of blocks and of inline content share.
#include "lesson/converter.h"
#include "base/limits.h"
#include "lesson/mask.h"

const char *literal_of(Converter *converter, cmark_node *node) {
  return unmask(converter->arena, cmark_node_get_literal(node));
}

Span line_of(const Converter *converter, cmark_node *node) {
  while (cmark_node_get_start_line(node) < 1 && cmark_node_parent(node))
    node = cmark_node_parent(node);
  size_t line = (size_t)cmark_node_get_start_line(node) - 1;
  Span place = converter->builder->lesson->body;
  if (line < converter->line_starts.count)
    place.at = converter->line_starts.items[line];
  return place;
}

bool descend(Converter *converter, cmark_node *node) {
  if (++converter->depth > MAX_NESTING + 2 && !converter->too_deep) {
    converter->too_deep = true;
    fail(converter->builder->report, line_of(converter, node),
         "nested deeper than the limit of %d levels", MAX_NESTING);
  }
  return !converter->too_deep;
}
