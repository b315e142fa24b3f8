#include "lesson/markdown/footnotes.h"

#include "lesson/markdown/scan.h"
#include "lesson/splice.h"

#include <string.h>

// Marks the lines of the blocks in which "[^x]:" is no lost footnote.
static void mark_as_read(Converter *converter, cmark_node *node) {
  for (int line = cmark_node_get_start_line(node); line <= cmark_node_get_end_line(node); line++)
    if (line > 0 && (size_t)line <= converter->line_starts.count)
      converter->is_read[line - 1] = true;
}

// All the lines of a block.
static Span source_of(const Converter *converter, cmark_node *block) {
  size_t first = (size_t)cmark_node_get_start_line(block),
         last = (size_t)cmark_node_get_end_line(block);
  Span source = line_of(converter, block);
  last = last < first ? first : last;
  if (last < converter->line_starts.count)
    source.end = converter->line_starts.items[last];
  return source;
}

// cmark-gfm drops the footnotes that nothing mentions, and moves the others to the end.
void find_footnotes(Converter *converter, cmark_node *root) {
  converter->is_read = NEW(converter->arena, bool, converter->line_starts.count);
  cmark_iter *iterator = cmark_iter_new(root);
  for (cmark_event_type event; (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE;) {
    cmark_node *node = cmark_iter_get_node(iterator);
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_FOOTNOTE_DEFINITION && event == CMARK_EVENT_ENTER)
      PUSH(converter->arena, converter->definitions, node);
    if (type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK)
      mark_as_read(converter, node);
  }
  cmark_iter_free(iterator);
  converter->footnotes = NEW(converter->arena, Footnote, converter->definitions.count);
  for (size_t i = 0; i < converter->definitions.count; i++) {
    cmark_node *definition = converter->definitions.items[i];
    size_t first = (size_t)cmark_node_get_start_line(definition);
    converter->footnotes[i].source = source_of(converter, definition);
    if (first && first <= converter->line_starts.count)
      converter->is_read[first - 1] = true;
  }
}

static void check_spans(Converter *converter, cmark_node *within) {
  cmark_iter *iterator = cmark_iter_new(within);
  while (cmark_iter_next(iterator) != CMARK_EVENT_DONE)
    if (is_a(cmark_iter_get_node(iterator), "code"))
      convert_code(converter, cmark_iter_get_node(iterator));
  cmark_iter_free(iterator);
}

// The "[^x]:" that opens a line's content, or an empty span.
static Span label_in(Span line) {
  line.at += strspn(line.at, CONTAINER_SIGNS);
  const char *end = line.at + strcspn(line.at, "] \n");
  bool is_label = starts_with(line.at, "[^") && starts_with(end, "]:");
  return span_part(line, line.at, is_label ? end + strlen("]:") : line.at);
}

// To get at the definitions that cmark-gfm has dropped, they are parsed again as items of a list,
// which go on in the same way. From here on `is_read` is false only for their first lines.
static const char *with_dropped_as_items(Converter *converter, const char *masked) {
  Buffer text = {.arena = converter->arena};
  bool has_dropped = false;
  size_t index = 0;
  for (Span rest = span_of(NULL, masked), line; take_line(&rest, &line); index++) {
    assert(index < converter->line_starts.count);
    Span label = label_in(line);
    converter->is_read[index] |= !span_size(label);
    if (!converter->is_read[index]) {
      put_format(&text, "%.*s-   x ", (int)(label.at - line.at), line.at);
      line.at = label.end;
      has_dropped = true;
    }
    put_bytes(&text, line.at, span_size(line));
    put_char(&text, '\n');
  }
  return has_dropped ? text.data : NULL;
}

static void check_dropped(Converter *converter, const char *text) {
  Builder *builder = converter->builder;
  cmark_node *root = parse_markdown(text);
  cmark_iter *iterator = cmark_iter_new(root);
  for (cmark_event_type event; (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE;) {
    cmark_node *item = cmark_iter_get_node(iterator);
    size_t line = (size_t)cmark_node_get_start_line(item) - 1;
    if (event != CMARK_EVENT_EXIT || !is_a(item, "item") || line >= converter->line_starts.count ||
        converter->is_read[line])
      continue;
    converter->is_read[line] = true;
    Span source = source_of(converter, item);
    source.at = label_in(source).at;
    warn(builder->report, source,
         "this footnote is left out: nothing mentions it, or it is defined twice");
    check_spans(converter, item);
    splice_text(builder, source, "\n");
  }
  cmark_iter_free(iterator);
  cmark_node_free(root);
}

void check_footnotes(Converter *converter, const char *masked) {
  for (size_t i = 0; i < converter->definitions.count; i++) {
    if (converter->definitions.items[i]) // only a dropped one mentions it
      check_spans(converter, converter->definitions.items[i]);
    if (!converter->footnotes[i].is_shown)
      splice_text(converter->builder, converter->footnotes[i].source, "");
  }
  const char *dropped = with_dropped_as_items(converter, masked);
  if (dropped)
    check_dropped(converter, dropped);
}
