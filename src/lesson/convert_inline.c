// The inline content of a lesson: text, math, spans, links, footnotes and raw HTML.
#include "base/letters.h"
#include "base/limits.h"
#include "doc/plain.h"
#include "lesson/converter.h"
#include "lesson/mask.h"

#include <stdlib.h>
#include <string.h>

// The inline content of one element. Math and <sub> open and close between siblings.
typedef struct {
  Nodes open;
  Node *math;
  Buffer source; // of the open math
  bool warned;
} Run;

// Catches what would stop pdflatex with a message that has no line.
void finish_math(Converter *converter, Node *math, const char *source, Span place) {
  size_t ticks = *source == '`' && strlen(source) > 1 && ends_with(source, "`");
  math->math.tex =
      printable(converter->arena,
                arena_copy(converter->arena, source + ticks, strlen(source) - 2 * ticks), true);
  int braces = 0;
  bool commented = false;
  for (const char *at = math->math.tex; *at && braces >= 0; at += 1 + (*at == '\\' && at[1])) {
    commented = *at == '%' || (commented && *at != '\n');
    braces += commented ? 0 : (*at == '{') - (*at == '}');
  }
  if (braces || commented)
    warn(converter->builder->report, place, "the formula %s has %s",
         quoted(converter->builder->report, span_of(NULL, math->math.tex)),
         commented ? "a % that hides its end; write \\%" : "unbalanced braces");
}

static void add_prose(Converter *converter, Run *run, const char *text, Span place) {
  const char *command = strchr(text, '\\');
  if (command && !run->warned && strspn(command + 1, "abcdefghijklmnopqrstuvwxyz") > 1) {
    run->warned = true;
    warn(converter->builder->report, place,
         "%s looks like TeX but is shown as text; put it in $…$, with no space inside the dollars, "
         "or in $$…$$",
         quoted(converter->builder->report, span_of(NULL, command)));
  }
  append(converter->arena, LAST(run->open), text_node(converter->arena, text));
}

static void add_text(Converter *converter, Run *run, const char *text, Span place) {
  Arena *arena = converter->arena;
  for (const char *delimiter = text, *end = NULL; delimiter; text = end) {
    bool display = false;
    delimiter = find_math_delimiter(text, &display, &end);
    const char *before =
        unmask(arena, delimiter ? arena_copy(arena, text, (size_t)(delimiter - text)) : text);
    if (run->math)
      put(&run->source, before);
    else if (*before)
      add_prose(converter, run, before, place);
    if (delimiter && run->math) {
      finish_math(converter, run->math, buffer_text(&run->source), place);
      run->math = NULL;
    } else if (delimiter) {
      run->source = (Buffer){.arena = arena};
      run->math =
          append(arena, LAST(run->open), node_new(arena, (Node){NODE_MATH, .math = {"", display}}));
    }
  }
}

// Comments go, <sub>, <sup> and <br> are understood, and the rest stays text.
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
    } else {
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

// A mistyped marker would let a false claim through unchecked.
void warn_if_near_marker(Converter *converter, cmark_node *node, const char *text) {
  const char *word =
      slug_of(converter->arena, arena_copy(converter->arena, text, strcspn(text, " }")));
  if (starts_with(word, "ma") && strlen(word) >= 8 && strlen(word) <= 10 &&
      !word[strspn(word, "marienbdt")])
    warn(converter->builder->report, line_of(converter, node),
         "this is shown as code and not checked; did you mean `{marienbad} …` or ```marienbad?");
}

static Node *convert_code(Converter *converter, cmark_node *node) {
  const char *text = literal_of(converter, node);
  const char *tag = tagged_place(converter->builder->lesson->body, cmark_node_get_literal(node));
  if (tag && starts_with(text, "{marienbad}"))
    return run_span(converter->builder, tag, text + strlen("{marienbad}"));
  if (*text == '{')
    warn_if_near_marker(converter, node, text + strspn(text, "{ "));
  return styled(converter->arena, STYLE_CODE, text_node(converter->arena, text));
}

static Node *convert_link(Converter *converter, cmark_node *node) {
  Span place = converter->builder->lesson->body;
  const char *tag = tagged_place(place, cmark_node_get_url(node)),
             *url = unmask(converter->arena, cmark_node_get_url(node));
  place = tag ? span_part(place, tag, place.end) : line_of(converter, node);
  if (cmark_node_get_type(node) == CMARK_NODE_LINK)
    return convert_inlines(converter, node, link_node(converter->builder, url, place, tag));
  Node *alternative = convert_inlines(converter, node, styled(converter->arena, STYLE_NONE, NULL));
  return image_node(converter->builder, url, plain_text(converter->arena, alternative), place);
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
    converter->footnotes[index] = footnote;
  }
  return converter->footnotes[index];
}

static Node *convert_element(Converter *converter, cmark_node *node) {
  cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_CODE)
    return convert_code(converter, node);
  if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE)
    return convert_link(converter, node);
  if (type == CMARK_NODE_FOOTNOTE_REFERENCE)
    return convert_footnote(converter, node);
  if (type == CMARK_NODE_LINEBREAK)
    return node_new(converter->arena, (Node){.kind = NODE_BREAK});
  Style style = type == CMARK_NODE_EMPH     ? STYLE_EMPHASIS
                : type == CMARK_NODE_STRONG ? STYLE_STRONG
                                            : STYLE_STRUCK;
  return convert_inlines(converter, node, styled(converter->arena, style, NULL));
}

static Run begin_run(Converter *converter, Node *into) {
  Run run = {0};
  PUSH(converter->arena, run.open, into);
  return run;
}

Node *convert_inlines(Converter *converter, cmark_node *from, Node *into) {
  Run run = begin_run(converter, into);
  for (cmark_node *node = descend(converter, from) ? cmark_node_first_child(from) : NULL; node;
       node = cmark_node_next(node)) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT) {
      add_text(converter, &run, cmark_node_get_literal(node), line_of(converter, node));
    } else if (type == CMARK_NODE_SOFTBREAK || (type == CMARK_NODE_LINEBREAK && run.math)) {
      add_text(converter, &run, "\n", line_of(converter, node));
    } else if (type == CMARK_NODE_HTML_INLINE) {
      add_html(converter, &run, node);
    } else {
      Node *element = convert_element(converter, node);
      append(converter->arena, LAST(run.open), element);
    }
  }
  converter->depth--;
  return into;
}

void convert_html_block(Converter *converter, cmark_node *node, Node *into) {
  Node *paragraph = node_new(converter->arena, (Node){.kind = NODE_PARAGRAPH});
  Run run = begin_run(converter, paragraph);
  add_html(converter, &run, node);
  if (span_size(span_trim(span_of(NULL, plain_text(converter->arena, paragraph)))))
    append(converter->arena, into, paragraph);
}

// A title from the front matter may hold math. One from an option or a file name is only text.
void convert_title(Converter *converter, Node *into) {
  const Builder *builder = converter->builder;
  const char *title = builder->lesson->shown_title;
  Run run = begin_run(converter, into);
  Buffer masked;
  run.warned = true;
  if (builder->setting.narration.title || !builder->lesson->title)
    add_prose(converter, &run, title, NOWHERE);
  else if (mask_source(converter->arena, span_of(NULL, title), &masked, builder->report))
    add_text(converter, &run, buffer_text(&masked), builder->lesson->text);
}
