// What the conversion of blocks and of inline content share.
#include "lesson/markdown/converter.h"

#include "base/limits.h"
#include "lesson/markdown/mask.h"
#include "lesson/markdown/scan.h"

#include <pthread.h>
#include <string.h>

cmark_node *parse_markdown(const char *text) {
  static const char *const extensions[] = {"table", "strikethrough", "autolink", "tasklist"};
  // cmark-gfm changes tables of its own while it parses, and a site is built on several threads.
  static pthread_mutex_t one_at_a_time = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&one_at_a_time);
  cmark_gfm_core_extensions_ensure_registered();
  cmark_parser *parser =
      cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
  for (size_t i = 0; i < COUNT_OF(extensions); i++)
    if (!same(extensions[i], "autolink") || may_hold_address(text))
      cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
  cmark_parser_feed(parser, text, strlen(text));
  cmark_node *root = cmark_parser_finish(parser);
  cmark_parser_free(parser);
  pthread_mutex_unlock(&one_at_a_time);
  return root;
}

cmark_node *next_after_freeing(cmark_node *node) {
  cmark_node *next = cmark_node_next(node);
  if (cmark_node_get_type(node) != CMARK_NODE_FOOTNOTE_DEFINITION)
    cmark_node_free(node);
  return next;
}

bool is_a(cmark_node *node, const char *type) {
  return same(cmark_node_get_type_string(node), type);
}

const char *literal_of(Converter *converter, cmark_node *node) {
  return unmask(converter->arena, cmark_node_get_literal(node));
}

Span line_of(const Converter *converter, cmark_node *node) {
  if (converter->piece.text)
    return converter->piece;
  while (cmark_node_get_start_line(node) < 1 && cmark_node_parent(node))
    node = cmark_node_parent(node);
  size_t line = (size_t)cmark_node_get_start_line(node) - 1;
  Span place = converter->builder->lesson->body;
  if (line < converter->line_starts.count)
    place.at = converter->line_starts.items[line];
  return place;
}

bool has_content(const Node *node) {
  EACH (child, node->children)
    if ((*child)->kind != NODE_BREAK &&
        ((*child)->kind != NODE_TEXT || span_size(span_trim(span_of(NULL, (*child)->text)))))
      return true;
  return false;
}

bool descend(Converter *converter, cmark_node *node) {
  if (++converter->depth > MAX_NESTING + 2 && !converter->too_deep) {
    converter->too_deep = true;
    fail(converter->builder->report, line_of(converter, node),
         "nested deeper than the limit of %d levels", MAX_NESTING);
  }
  return !converter->too_deep;
}
