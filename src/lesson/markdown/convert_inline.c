// The inline content of a lesson: text, math, spans, links, footnotes and raw HTML.
#include "base/limits.h"
#include "doc/plain.h"
#include "lesson/markdown/converter.h"
#include "lesson/markdown/figure.h"
#include "lesson/markdown/foreign.h"
#include "lesson/markdown/mask.h"
#include "lesson/markdown/scan.h"
#include "lesson/privacy/privacy.h"
#include "lesson/splice.h"
#include "lesson/targets.h"

#include <stdlib.h>
#include <string.h>

// The inline content of one element. A token and <sub> open and close between siblings.
typedef struct {
  Nodes open;
  Buffer token; // the part that has arrived, while one is open
  TokenKind kind;
  Node *caption; // of the last picture
  bool is_heading, in_anchor, warned;
} Run;

static void add_prose(Converter *converter, Run *run, const char *text, Span line) {
  warn_if_foreign(converter->builder, text, line);
  if (!run->warned)
    run->warned = warn_if_tex(converter->builder, text, line);
  if (!*text)
    return;
  Node *node = append(converter->arena, LAST(run->open), text_node(converter->arena, text));
  node->ends_line = same(text, "\n");
}

static bool ends_heading(Span place) {
  return strchr("\n", place.end[strspn(place.end, " \t#")]);
}

static void name_heading(Converter *converter, Node *heading, Attributes *attributes, Span place) {
  Arena *arena = converter->arena;
  take_attribute(attributes, "-"); // no heading is numbered
  take_attribute(attributes, "unnumbered");
  Node *last = heading->children.count ? LAST(heading->children) : NULL;
  if (last && last->kind == NODE_TEXT && ends_with(last->text, " "))
    last->text = arena_copy(arena, last->text, strlen(last->text) - 1);
  if (attributes->id)
    add_target(converter->builder, (Target){attributes->id, place, heading});
}

// Attributes belong to the picture or the formula before them, or to the heading that they end.
static void add_attributes(Converter *converter, Run *run, const char *text, Span place) {
  Builder *builder = converter->builder;
  Nodes siblings = LAST(run->open)->children;
  bool is_apart = siblings.count > 1 && LAST(siblings)->kind == NODE_TEXT &&
                  !LAST(siblings)->text[strspn(LAST(siblings)->text, " ")];
  Node *before = siblings.count ? siblings.items[siblings.count - 1 - is_apart] : &(Node){0};
  bool names_heading = run->is_heading && run->open.count == 1 && ends_heading(place) &&
                       (is_apart || (before->kind != NODE_IMAGE && before->kind != NODE_MATH));
  Attributes attributes;
  const char *inside = text + (*text == '{');
  bool is_sound = read_attributes(converter->arena, &inside, '}', &attributes);
  if (is_sound && names_heading) {
    name_heading(converter, run->open.items[0], &attributes, place);
  } else if (is_sound && before->kind == NODE_IMAGE) {
    bool stands_alone = LAST(run->open)->kind == NODE_PARAGRAPH;
    describe_picture(builder, before, stands_alone ? run->caption : NULL, &attributes, place);
  } else if (is_sound && before->kind == NODE_MATH) {
    describe_formula(&converter->formulas, &attributes, place);
  } else {
    if (!builder->medium.keeps_source)
      warn(builder->report, place,
           "%s is shown as text; attributes go after a heading, a picture, a formula or ':::'",
           quoted(builder->report, span_of(NULL, text)));
    append(converter->arena, LAST(run->open), text_node(converter->arena, text));
    return;
  }
  report_untaken(builder, &attributes, false, place);
}

static void add_token(Converter *converter, Run *run) {
  Builder *builder = converter->builder;
  const char *text = unmask(converter->arena, run->token.data);
  Span place = token_place(builder->lesson->body, run->token.data);
  run->token.size = 0;
  Node *node = NULL;
  switch (run->kind) {
  case TOKEN_MATH: node = formula_node(&converter->formulas, text, place); break;
  case TOKEN_REFERENCE:
    if (place.at > place.text && place.at[-1] == '[' && *place.end == ';')
      warn(builder->report, place,
           "several references in one pair of brackets keep the brackets; write each apart");
    node = reference_node(builder, text, place);
    splice_node(builder, place, node);
    break;
  case TOKEN_ATTRIBUTES: add_attributes(converter, run, text, place); break;
  }
  append(converter->arena, LAST(run->open), node);
}

static void add_text(Converter *converter, Run *run, const char *text, Span line) {
  Arena *arena = converter->arena;
  while (*text) {
    if (!run->token.size) {
      const char *start = find_token(text, &run->kind);
      add_prose(converter, run,
                unmask(arena, start ? arena_copy(arena, text, (size_t)(start - text)) : text),
                line);
      if (!start)
        return;
      text = start;
      run->token = (Buffer){.arena = arena};
    }
    const char *end = find_token_end(text);
    put_bytes(&run->token, text, end ? (size_t)(end - text) : strlen(text));
    if (!end)
      return;
    add_token(converter, run);
    text = end;
  }
}

// <a id="x"> or <a name="x">, which only marks a place.
static bool take_anchor(Converter *converter, Run *run, Span *html, Span line) {
  Span rest = *html;
  Attributes attributes;
  if (!skip_any(&rest, "<a") || !read_attributes(converter->arena, &rest.at, '>', &attributes))
    return false;
  const char *name = take_attribute(&attributes, "name");
  const char *id = attributes.id ? attributes.id : name;
  if (!id || !*id || id[strcspn(id, NOT_IN_ID)] || take_attribute(&attributes, "href"))
    return false;
  Node *anchor =
      append(converter->arena, LAST(run->open), styled(converter->arena, STYLE_NONE, NULL));
  add_target(converter->builder, (Target){id, line, anchor});
  run->in_anchor = true;
  *html = rest;
  return true;
}

// The tags that close what a fence or an anchor has opened. A summary is bold as it is.
static bool take_closing_tag(Converter *converter, Run *run, Span *html) {
  if (converter->in_details && skip_any(html, "</details>"))
    converter->ends_details = true;
  else if (run->in_anchor && skip_any(html, "</a>"))
    run->in_anchor = false;
  else
    return converter->in_details &&
           skip_any(html, converter->piece.text ? "<b> </b> <strong> </strong>" : "</summary>");
  return true;
}

// Comments go, <sub>, <sup>, <br> and anchors are understood, and the rest stays text.
static void add_html(Converter *converter, Run *run, cmark_node *node) {
  Arena *arena = converter->arena;
  bool warned = false;
  for (Span html = span_trim(span_of(NULL, literal_of(converter, node))); html.at < html.end;) {
    Style style = LAST(run->open)->kind == NODE_SPAN && run->open.count > 1
                      ? LAST(run->open)->span.style
                      : STYLE_NONE;
    bool low = skip_any(&html, "<sub>");
    if (low || skip_any(&html, "<sup>")) {
      Node *span = append(arena, LAST(run->open),
                          styled(arena, low ? STYLE_SUBSCRIPT : STYLE_SUPERSCRIPT, NULL));
      if (run->open.count < MAX_NESTING)
        PUSH(arena, run->open, span);
    } else if (style != STYLE_NONE &&
               skip_any(&html, style == STYLE_SUBSCRIPT ? "</sub>" : "</sup>")) {
      run->open.count--;
    } else if (skip_any(&html, "<br> <br/>") || skip_text(&html, "<br />")) {
      append(arena, LAST(run->open), node_new(arena, (Node){.kind = NODE_BREAK}));
    } else if (starts_with(html.at, "<!--") && strstr(html.at, "-->")) {
      html.at = strstr(html.at, "-->") + strlen("-->");
    } else if (!take_anchor(converter, run, &html, line_of(converter, node)) &&
               !take_closing_tag(converter, run, &html)) {
      Span text = span_part(html, html.at, html.at + 1 + strcspn(html.at + 1, "<"));
      if (*html.at == '<' && !warned)
        warn(converter->builder->report, line_of(converter, node),
             "the raw HTML %s is shown as text; write it in Markdown",
             quoted(converter->builder->report, span_trim(text)));
      warned |= *html.at == '<';
      append(arena, LAST(run->open), text_node(arena, span_copy(arena, text)));
      html.at = text.end;
    }
  }
}

Node *convert_code(Converter *converter, cmark_node *node) {
  const char *text = literal_of(converter, node);
  const char *tag = tagged_place(converter->builder->lesson->body, cmark_node_get_literal(node));
  if (tag && starts_with(text, SPAN_MARKER))
    return run_span(converter->builder, tag, text + strlen(SPAN_MARKER));
  if (*text == '{')
    refuse_near_marker(converter->builder, text + strspn(text, "{ "), line_of(converter, node));
  if (starts_with(text, "{r} ") || starts_with(text, "{python} ") || starts_with(text, "{julia} "))
    warn_if_chunk(converter->builder, text, line_of(converter, node));
  return styled(converter->arena, STYLE_CODE, text_node(converter->arena, text));
}

// A link's text cannot hold another link.
static void unlink_references(Builder *builder, size_t first) {
  for (size_t i = first; i < builder->references.count; i++)
    builder->references.items[i].is_in_link = true;
}

static Node *convert_link(Converter *converter, Run *run, cmark_node *node) {
  Span place = converter->builder->lesson->body;
  const char *tag = tagged_place(place, cmark_node_get_url(node)),
             *url = unmask(converter->arena, cmark_node_get_url(node));
  if (tag && !converter->builder->hidden)
    PUSH(converter->arena, converter->shown_destinations, tag);
  place = tag ? span_part(place, tag, place.end) : line_of(converter, node);
  if (cmark_node_get_type(node) == CMARK_NODE_LINK) {
    size_t first = converter->builder->references.count;
    Node *link = convert_inlines(converter, node, link_node(converter->builder, url, place, tag));
    unlink_references(converter->builder, first);
    return link;
  }
  run->caption = convert_inlines(converter, node, styled(converter->arena, STYLE_NONE, NULL));
  return image_node(converter->builder, url, plain_text(converter->arena, run->caption), place,
                    tag);
}

// A footnote is converted at its first mention. One that mentions itself gets no second mark.
static Node *convert_footnote(Converter *converter, cmark_node *reference) {
  size_t index = strtoul(cmark_node_get_literal(reference), NULL, 10) - 1;
  if (index >= converter->definitions.count)
    return NULL;
  cmark_node *definition = converter->definitions.items[index];
  if (definition) {
    const char *id = arena_format(converter->arena, "%snote-%zu",
                                  converter->builder->setting.narration.id_prefix, index + 1);
    Node *footnote = node_new(converter->arena, (Node){NODE_FOOTNOTE, .id = id});
    converter->definitions.items[index] = NULL;
    converter->convert_blocks(converter, definition, footnote);
    converter->footnotes[index].node = footnote;
  }
  converter->footnotes[index].is_shown |= !converter->builder->hidden;
  return converter->footnotes[index].node;
}

static Node *convert_element(Converter *converter, Run *run, cmark_node *node) {
  cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_CODE)
    return convert_code(converter, node);
  if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE)
    return convert_link(converter, run, node);
  if (type == CMARK_NODE_FOOTNOTE_REFERENCE)
    return convert_footnote(converter, node);
  if (type == CMARK_NODE_LINEBREAK)
    return node_new(converter->arena, (Node){NODE_BREAK, .ends_line = true});
  Style style = type == CMARK_NODE_EMPH     ? STYLE_EMPHASIS
                : type == CMARK_NODE_STRONG ? STYLE_STRONG
                                            : STYLE_STRUCK;
  return convert_inlines(converter, node, styled(converter->arena, style, NULL));
}

static Run begin_run(Converter *converter, Node *into) {
  Run run = {0};
  PUSH(converter->arena, run.open, into);
  PUSH(converter->arena, converter->builder->prose, into);
  return run;
}

static Node *convert_run(Converter *converter, cmark_node *from, Node *into, bool is_heading) {
  Run run = begin_run(converter, into);
  run.is_heading = is_heading;
  for (cmark_node *node = descend(converter, from) ? cmark_node_first_child(from) : NULL; node;
       node = next_after_freeing(node)) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT) {
      add_text(converter, &run, cmark_node_get_literal(node), line_of(converter, node));
    } else if (type == CMARK_NODE_SOFTBREAK || (type == CMARK_NODE_LINEBREAK && run.token.size)) {
      add_text(converter, &run, "\n", line_of(converter, node));
    } else if (type == CMARK_NODE_HTML_INLINE) {
      add_html(converter, &run, node);
    } else {
      Node *element = convert_element(converter, &run, node);
      append(converter->arena, LAST(run.open), element);
    }
  }
  if (run.token.size) // a block has cut it short
    add_prose(converter, &run, unmask(converter->arena, run.token.data), line_of(converter, from));
  converter->depth--;
  return into;
}

Node *convert_inlines(Converter *converter, cmark_node *from, Node *into) {
  return convert_run(converter, from, into, false);
}

Node *convert_heading_text(Converter *converter, cmark_node *from, Node *into) {
  return convert_run(converter, from, into, true);
}

void convert_html_block(Converter *converter, cmark_node *node, Node *into) {
  Node *paragraph = node_new(converter->arena, (Node){.kind = NODE_PARAGRAPH});
  Run run = begin_run(converter, paragraph);
  add_html(converter, &run, node);
  if (has_content(paragraph))
    append(converter->arena, into, paragraph);
}
