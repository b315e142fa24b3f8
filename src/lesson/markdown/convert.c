// The blocks of a lesson, and the order in which a lesson is put together.
#include "lesson/headings.h"
#include "lesson/markdown/comments.h"
#include "lesson/markdown/fence.h"
#include "lesson/markdown/footnotes.h"
#include "lesson/markdown/foreign.h"
#include "lesson/markdown/mask.h"
#include "lesson/markdown/scan.h"
#include "lesson/markdown/title.h"
#include "lesson/markdown/unseen.h"
#include "lesson/privacy/shown_tex.h"
#include "lesson/splice.h"
#include "lesson/targets.h"

#include <stdlib.h>
#include <string.h>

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
    for (size_t i = 0; i < columns; i++, cell = cmark_node_next(cell)) {
      Node *own = convert_inlines(converter, cell, add_cell(arena, row, NULL));
      own->cell.is_blank = table->children.count > 1 && !has_content(own);
    }
  }
}

static Lettering take_lettering(cmark_node *item) {
  cmark_node *text = cmark_node_first_child(cmark_node_first_child(item));
  const char *rest = text && is_a(text, "text") ? cmark_node_get_literal(text) : "";
  Lettering lettering = read_lettering(&rest);
  if (lettering.letters) {
    char *copy = or_out_of_memory(strdup(rest)); // cmark-gfm frees the old text first
    cmark_node_set_literal(text, copy);
    free(copy);
  }
  return lettering;
}

static void convert_list(Converter *converter, cmark_node *from, Node *into) {
  Arena *arena = converter->arena;
  bool ordered = cmark_node_get_list_type(from) == CMARK_ORDERED_LIST;
  Node *list = NULL;
  for (cmark_node *source = cmark_node_first_child(from); source;
       source = cmark_node_next(source)) {
    Lettering lettering = take_lettering(source);
    if (!list || lettering.letters != list->list.letters || lettering.number == 1) {
      list = add_list(arena, into,
                      lettering.letters ? lettering.number
                      : ordered         ? cmark_node_get_list_start(from)
                                        : NO_NUMBER);
      list->list.letters = lettering.letters;
    }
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

// From the opening fence to the end of the block's text.
static Span place_of_block(const Converter *converter, cmark_node *block, const char *text) {
  Span place = line_of(converter, block), rest = place, line = place;
  take_line(&rest, &line);
  for (; (text = strchr(text, '\n')); text++)
    take_line(&rest, &line);
  place.end = line.end;
  return place;
}

static Node *convert_code_block(Converter *converter, cmark_node *node) {
  const char *info = cmark_node_get_fence_info(node), *text = literal_of(converter, node);
  const char *tag = tagged_place(converter->builder->lesson->body, info);
  info = unmask(converter->arena, info);
  if (tag && is_marker(info))
    return run_block(converter->builder, tag, text);
  if (starts_with(info, "marienbad "))
    fail(converter->builder->report, line_of(converter, node),
         "commands go on lines of their own, below the word 'marienbad'");
  else
    refuse_near_marker(converter->builder, info, line_of(converter, node));
  check_code_language(converter->builder, info, line_of(converter, node));
  if (starts_with(info, "{=") && !converter->builder->hidden)
    check_tex_in_text(converter->builder, text, line_of(converter, node));
  warn_if_chunk(converter->builder, info, line_of(converter, node));
  if (same(info, "math")) {
    Node *math = formula_node(&converter->formulas, arena_format(converter->arena, "$$%s$$", text),
                              place_of_block(converter, node, text));
    return math ? wrap(converter->arena, (Node){.kind = NODE_PARAGRAPH}, math) : NULL;
  }
  return node_new(converter->arena, (Node){NODE_CODE_BLOCK, .code_block.text = printable(
                                                                converter->arena, text, true)});
}

// ". . ." alone, as in pandoc.
static bool convert_pause(Converter *converter, cmark_node *paragraph, Node *into) {
  cmark_node *text = cmark_node_first_child(paragraph);
  if (!text || !is_a(text, "text") || cmark_node_next(text) ||
      !same(cmark_node_get_literal(text), ". . ."))
    return false;
  add_section(converter->arena, into, ROLE_PAUSE);
  Span line = line_around(converter->builder, line_of(converter, paragraph).at);
  const char *dots = memchr(line.at, '.', span_size(line));
  while (dots && dots < line.end && !starts_with(dots, ". . ."))
    dots++;
  if (dots && dots < line.end)
    splice_text(converter->builder, span_part(line, dots, line.end), "");
  return true;
}

// A numbered picture is a block, and so splits the paragraph that it stands in.
static void convert_paragraph(Converter *converter, cmark_node *node, Node *into) {
  Arena *arena = converter->arena;
  Node *whole = convert_inlines(converter, node, node_new(arena, (Node){.kind = NODE_PARAGRAPH}));
  Nodes rest = whole->children;
  for (size_t i = 0, start = 0; rest.count && i <= rest.count; i++) {
    if (i < rest.count && is_inline(rest.items[i]))
      continue;
    Node part = {NODE_PARAGRAPH, .children = {rest.items + start, i - start}};
    if (has_content(&part))
      append(arena, into, part.children.count == rest.count ? whole : node_new(arena, part));
    if (i < rest.count)
      append(arena, into, rest.items[i]);
    start = i + 1;
  }
}

static const char *words_of_heading(const Converter *converter, cmark_node *heading) {
  const char *at = line_of(converter, heading).at;
  for (int column = 1; column < cmark_node_get_start_column(heading) && *at && *at != '\n';
       column++)
    at++;
  size_t signs = strspn(at, "#"), spaces = strspn(at + signs, " \t");
  return spaces ? at + signs + spaces : at;
}

static void convert_block(Converter *converter, cmark_node *node, Node *into) {
  Arena *arena = converter->arena;
  if (is_a(node, "paragraph")) {
    if (!convert_pause(converter, node, into))
      convert_paragraph(converter, node, into);
  } else if (is_a(node, "heading")) {
    converter->builder->level = cmark_node_get_heading_level(node) + converter->shift;
    Node *heading = convert_heading_text(converter, node,
                                         add_heading(arena, into, converter->builder->level, NULL));
    PUSH(arena, converter->headings, heading);
    PUSH(arena, converter->heading_places, words_of_heading(converter, node));
  } else if (is_a(node, "block_quote")) {
    convert_blocks(converter, node, append(arena, into, quote_or_callout(converter, node)));
  } else if (is_a(node, "list")) {
    convert_list(converter, node, into);
  } else if (is_a(node, "table")) {
    convert_table(converter, node, into);
  } else if (is_a(node, "code_block")) {
    Node *block = convert_code_block(converter, node);
    if (block && (block->kind != NODE_SECTION || block->children.count)) // `draw` prints nothing
      append(arena, into, block);
  } else if (is_a(node, "html_block")) {
    convert_html_block(converter, node, into);
  } else if (is_a(node, "thematic_break")) {
    warn_if_table_rule(converter->builder, line_of(converter, node));
    append(arena, into, node_new(arena, (Node){.kind = NODE_RULE}));
  }
}

// For the children from `first` on.
static void set_source(Arena *arena, Node *parent, size_t first, Span place) {
  Span *source = NEW(arena, Span, 1);
  *source = place;
  for (size_t i = first; i < parent->children.count; i++)
    parent->children.items[i]->source = source;
}

static void convert_blocks(Converter *converter, cmark_node *from, Node *into) {
  Nest nest = {into};
  bool in_details = converter->in_details;
  converter->in_details = false;
  descend(converter, from);
  for (cmark_node *node = cmark_node_first_child(from); node && !converter->too_deep;
       node = next_after_freeing(node)) {
    size_t before = into->children.count;
    const char *start = line_of(converter, node).at;
    if (!convert_fence(converter, &nest, node)) {
      Node *parent = innermost(&nest);
      size_t first = parent->children.count;
      convert_block(converter, node, parent);
      set_source(converter->arena, parent, first, line_of(converter, node));
    }
    if (is_a(from, "document") && into->children.count > before)
      PUSH(converter->arena, converter->builder->original->blocks,
           (BlockStart){line_around(converter->builder, start).at, into->children.items[before]});
    after_block(converter, &nest, node);
  }
  close_nest(converter, &nest);
  converter->in_details = in_details;
  converter->depth--;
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
// Returns the place for the contents.
static Node *convert_root(Converter *converter, cmark_node *root) {
  Builder *builder = converter->builder;
  Arena *arena = converter->arena;
  int top = builder->setting.narration.level;
  const char *opening = opening_heading(arena, root);
  bool has_title = opening && same(plain_title(arena, opening), builder->lesson->shown_title);
  bool keeps_levels = builder->medium.keeps_source;
  converter->shift = keeps_levels ? 0 : top - 1 + (!has_title && has_top_heading(root));
  builder->level = keeps_levels ? 1 : top;

  Node content = {.kind = NODE_SECTION}, *body = builder->document->body, *contents = NULL;
  Node *added_title = has_title ? NULL : add_heading(arena, &content, top, NULL);
  set_source(arena, &content, 0, builder->lesson->text);
  convert_blocks(converter, root, &content);
  if (added_title) // last, so that it can use the lesson's macros
    fill_title(&converter->formulas, added_title);
  EACH (block, content.children) {
    append(arena, body, *block);
    if (block == content.children.items)
      contents = add_title_block(&converter->formulas, body);
  }
  return contents;
}

bool convert_body(Builder *builder) {
  Converter converter = {.builder = builder,
                         .arena = builder->arena,
                         .formulas.builder = builder,
                         .convert_blocks = convert_blocks};
  Lesson *lesson = builder->lesson;
  Buffer masked;
  Comments comments;
  cmark_node *root =
      parse_without_comments(builder->arena, lesson->body, &masked, &comments, builder->report);
  if (!root)
    return false;
  builder->hiding_macros = find_hiding_macros(builder->arena, lesson->text.at);
  splice_comments(builder, comments);
  for (Span rest = lesson->body, line; take_line(&rest, &line);)
    PUSH(builder->arena, converter.line_starts, line.at);
  bool has_footnotes = strstr(lesson->body.at, "[^");
  if (has_footnotes || builder->setting.withholds_solutions)
    find_footnotes(&converter, root);
  Node *contents = convert_root(&converter, root);
  if (builder->setting.withholds_solutions)
    splice_unseen_text(&converter);
  if (has_footnotes && !converter.too_deep)
    check_footnotes(&converter, buffer_text(&masked));
  cmark_node_free(root);
  if (converter.too_deep)
    return false;

  number_formulas(&converter.formulas);
  sort_targets(builder);
  Nodes headings = name_headings(builder, converter.headings, converter.heading_places);
  builder->document->outline = headings;
  resolve_references(builder);
  finish_formulas(&converter.formulas);
  if (contents)
    fill_contents(builder, contents, headings);
  return true;
}
