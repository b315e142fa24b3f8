// The blocks of a lesson, and its title.
#include "base/limits.h"
#include "doc/anchor.h"
#include "lesson/converter.h"
#include "lesson/mask.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static cmark_node *parse(const char *text, size_t size) {
  static const char *const extensions[] = {"table", "strikethrough", "autolink", "tasklist"};
  // cmark-gfm changes tables of its own while it parses, and a site is built on several threads.
  static pthread_mutex_t one_at_a_time = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&one_at_a_time);
  cmark_gfm_core_extensions_ensure_registered();
  cmark_parser *parser =
      cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
  for (size_t i = 0; i < COUNT_OF(extensions); i++)
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
  cmark_parser_feed(parser, text, size);
  cmark_node *root = cmark_parser_finish(parser);
  cmark_parser_free(parser);
  pthread_mutex_unlock(&one_at_a_time);
  return root;
}

static bool is_a(cmark_node *node, const char *type) {
  return same(cmark_node_get_type_string(node), type);
}

static void convert_blocks(Converter *converter, cmark_node *from, Node *into);

static void convert_table(Converter *converter, cmark_node *from, Node *into) {
  Arena *arena = converter->arena;
  size_t columns = cmark_gfm_extensions_get_table_columns(from);
  const uint8_t *given = cmark_gfm_extensions_get_table_alignments(from);
  char *alignments = NEW(arena, char, columns + 1);
  for (size_t i = 0; i < columns; i++)
    alignments[i] = (char)(given[i] ? given[i] : 'l');
  Node *table = add_table(arena, into, alignments);
  for (cmark_node *source = cmark_node_first_child(from); source;
       source = cmark_node_next(source)) {
    Node *row = add_row(arena, table, (Node *const[]){NULL});
    cmark_node *cell = cmark_node_first_child(source);
    for (size_t i = 0; i < columns; i++, cell = cmark_node_next(cell))
      convert_inlines(converter, cell, add_cell(arena, row, NULL));
  }
}

static void convert_list(Converter *converter, cmark_node *from, Node *into) {
  Arena *arena = converter->arena;
  bool ordered = cmark_node_get_list_type(from) == CMARK_ORDERED_LIST;
  Node *list = add_list(arena, into, ordered ? cmark_node_get_list_start(from) : NO_NUMBER);
  for (cmark_node *source = cmark_node_first_child(from); source;
       source = cmark_node_next(source)) {
    Node *item = append(arena, list, node_new(arena, (Node){.kind = NODE_ITEM}));
    convert_blocks(converter, source, item);
    if (!is_a(source, "tasklist") || !item->children.count ||
        item->children.items[0]->kind != NODE_PARAGRAPH)
      continue;
    Node *text = item->children.items[0];
    *text = (Node){NODE_SPAN, .children = text->children};
    item->children.items[0] = wrap(
        arena, (Node){.kind = NODE_PARAGRAPH},
        text_node(arena, cmark_gfm_extensions_get_tasklist_item_checked(source) ? "☒ " : "☐ "));
    append(arena, item->children.items[0], text);
  }
}

static Node *convert_code_block(Converter *converter, cmark_node *node) {
  const char *info = cmark_node_get_fence_info(node), *text = literal_of(converter, node);
  const char *tag = tagged_place(converter->builder->lesson->body, info);
  info = unmask(converter->arena, info);
  if (tag && is_among(info, "marienbad {marienbad}"))
    return run_block(converter->builder, tag, text);
  if (starts_with(info, "marienbad "))
    fail(converter->builder->report, line_of(converter, node),
         "commands go on lines of their own, below the word 'marienbad'");
  else
    warn_if_near_marker(converter, node, info);
  if (same(info, "math")) {
    Node *math = node_new(converter->arena, (Node){NODE_MATH, .math.display = true});
    finish_math(converter, math, text, line_of(converter, node));
    return wrap(converter->arena, (Node){.kind = NODE_PARAGRAPH}, math);
  }
  return node_new(converter->arena, (Node){NODE_CODE_BLOCK, .code_block.text = printable(
                                                                converter->arena, text, true)});
}

static void convert_block(Converter *converter, cmark_node *node, Node *into) {
  Arena *arena = converter->arena;
  if (is_a(node, "paragraph")) {
    convert_inlines(converter, node, add_paragraph(arena, into, NULL));
  } else if (is_a(node, "heading")) {
    converter->builder->level = cmark_node_get_heading_level(node) + converter->shift;
    Node *heading =
        convert_inlines(converter, node, add_heading(arena, into, converter->builder->level, NULL));
    PUSH(arena, converter->headings, heading);
  } else if (is_a(node, "block_quote")) {
    convert_blocks(converter, node, add_section(arena, into, ROLE_QUOTE));
  } else if (is_a(node, "list")) {
    convert_list(converter, node, into);
  } else if (is_a(node, "table")) {
    convert_table(converter, node, into);
  } else if (is_a(node, "code_block")) {
    append(arena, into, convert_code_block(converter, node));
  } else if (is_a(node, "html_block")) {
    convert_html_block(converter, node, into);
  } else if (is_a(node, "thematic_break")) {
    append(arena, into, node_new(arena, (Node){.kind = NODE_RULE}));
  }
}

static void convert_blocks(Converter *converter, cmark_node *from, Node *into) {
  for (cmark_node *node = descend(converter, from) ? cmark_node_first_child(from) : NULL; node;
       node = cmark_node_next(node))
    convert_block(converter, node, into);
  converter->depth--;
}

// The plain text of a top-level heading that opens the lesson, comments aside; otherwise NULL.
static const char *opening_heading(Arena *arena, cmark_node *root) {
  cmark_node *heading = cmark_node_first_child(root);
  while (heading && is_a(heading, "html_block") &&
         starts_with(cmark_node_get_literal(heading), "<!--"))
    heading = cmark_node_next(heading);
  if (cmark_node_get_heading_level(heading) != 1)
    return NULL;
  Buffer text = {.arena = arena};
  cmark_iter *iterator = cmark_iter_new(heading);
  while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
    cmark_node *node = cmark_iter_get_node(iterator);
    if (!is_a(node, "text") && !is_a(node, "code"))
      continue;
    Span literal = span_of(NULL, unmask(arena, cmark_node_get_literal(node)));
    skip_text(&literal, "{marienbad} ");
    put(&text, literal.at);
  }
  cmark_iter_free(iterator);
  return text.data;
}

const char *first_heading(Arena *arena, Span body) {
  Arena *scratch = arena_new();
  Report unheard = report_new(scratch); // the build reports the same mistakes
  Buffer masked;
  const char *title = NULL;
  if (mask_source(scratch, body, &masked, &unheard)) {
    cmark_node *root = parse(buffer_text(&masked), masked.size);
    title = opening_heading(arena, root);
    cmark_node_free(root);
  }
  arena_free(scratch);
  return title;
}

static Node *byline(Arena *arena, const Lesson *lesson) {
  const char *author = lesson->author ? lesson->author : "",
             *date = lesson->date ? lesson->date : "";
  if (!*author && !*date)
    return NULL;
  Node *section = node_new(arena, (Node){NODE_SECTION, .section.role = ROLE_BYLINE});
  add_paragraph(
      arena, section,
      text_node(arena, arena_format(arena, "%s%s%s", author, *author && *date ? " · " : "", date)));
  return section;
}

static bool has_top_heading(cmark_node *root) {
  bool found = false;
  cmark_iter *iterator = cmark_iter_new(root);
  while (!found && cmark_iter_next(iterator) != CMARK_EVENT_DONE)
    found = cmark_node_get_heading_level(cmark_iter_get_node(iterator)) == 1;
  cmark_iter_free(iterator);
  return found;
}

// The title is the author's opening heading if that says the same, and otherwise is added.
static void convert_root(Converter *converter, cmark_node *root) {
  Builder *builder = converter->builder;
  Arena *arena = converter->arena;
  int top = builder->setting.narration.level;
  const char *opening = opening_heading(arena, root);
  bool has_title = opening && same(printable(arena, opening, false), builder->lesson->shown_title);
  for (cmark_node *node = cmark_node_first_child(root); node; node = cmark_node_next(node))
    if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION)
      PUSH(arena, converter->definitions, node);
  converter->footnotes = NEW(arena, Node *, converter->definitions.count);
  bool keeps_levels = builder->course->format == FORMAT_MARKDOWN;
  converter->shift = keeps_levels ? 0 : top - 1 + (!has_title && has_top_heading(root));
  builder->level = keeps_levels ? 1 : top;

  Node content = {.kind = NODE_SECTION}, *body = builder->document->body;
  if (!has_title)
    convert_title(converter, add_heading(arena, &content, top, NULL));
  convert_blocks(converter, root, &content);
  EACH (block, content.children) {
    append(arena, body, *block);
    if (block == content.children.items)
      append(arena, body, byline(arena, builder->lesson));
  }
}

bool convert_body(Builder *builder) {
  Converter converter = {
      .builder = builder, .arena = builder->arena, .convert_blocks = convert_blocks};
  Lesson *lesson = builder->lesson;
  Buffer masked;
  if (!mask_source(builder->arena, lesson->body, &masked, builder->report))
    return false;
  for (Span rest = lesson->body, line; take_line(&rest, &line);)
    PUSH(builder->arena, converter.line_starts, line.at);
  cmark_node *root = parse(buffer_text(&masked), masked.size);
  convert_root(&converter, root);
  cmark_node_free(root);

  Arena *lasting = builder->setting.workspace->arena;
  assign_anchors(builder->arena, converter.headings, "");
  EACH (heading, converter.headings) {
    PUSH(lasting, lesson->anchors, arena_format(lasting, "%s", (*heading)->id));
    if ((*heading)->heading.former_id)
      PUSH(lasting, lesson->anchors, arena_format(lasting, "%s", (*heading)->heading.former_id));
  }
  return !converter.too_deep;
}
