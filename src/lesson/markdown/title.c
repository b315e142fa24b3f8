#include "lesson/markdown/title.h"

#include "lesson/markdown/comments.h"
#include "lesson/markdown/mask.h"
#include "lesson/markdown/scan.h"
#include "render/latex/tex.h"

#include <string.h>

const char *opening_heading(Arena *arena, cmark_node *root) {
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
  const char *brace = text.data ? strrchr(text.data, '{') : NULL;
  const char *end = brace && brace > text.data && brace[-1] == ' ' ? attributes_end(brace) : NULL;
  if (end && !*end)
    buffer_cut(&text, (size_t)(brace - 1 - text.data));
  return text.data;
}

const char *first_heading(Arena *arena, Span body) {
  const char *first = body.at + strspn(body.at, " \t\n");
  if (starts_with(first, "##") || (!strchr("#<[", *first) && !strchr(first, '=')))
    return NULL; // spares parsing the lesson twice
  Arena *scratch = arena_new();
  Report unheard = report_new(scratch); // the build reports the same mistakes
  Buffer masked;
  const char *title = NULL;
  cmark_node *root = parse_without_comments(scratch, body, &masked, &(Comments){0}, &unheard);
  if (root) {
    title = opening_heading(arena, root);
    cmark_node_free(root);
  }
  arena_free(scratch);
  return title;
}

// The next formula of a title. It is empty, and at the title's end, if there is none.
static Span next_formula(const char *text) {
  for (const char *at = text, *end; *(at += strcspn(at, "$\\")); at += 1 + (*at == '\\' && at[1]))
    if ((end = math_end(at, false)))
      return (Span){.at = at, .end = end};
  return (Span){.at = text + strlen(text), .end = text + strlen(text)};
}

const char *plain_title(Arena *arena, const char *title) {
  Buffer plain = {.arena = arena};
  for (Span formula; *title; title = formula.end) {
    formula = next_formula(title);
    put_bytes(&plain, title, (size_t)(formula.at - title));
    bool display = false;
    if (span_size(formula))
      put_tex_as_text(&plain, formula_content(arena, span_copy(arena, formula), &display));
  }
  return printable(arena, buffer_text(&plain), false);
}

// A text of the front matter, which may hold math but is not Markdown.
static Node *add_phrase(Formulas *formulas, Node *into, const char *text) {
  Arena *arena = formulas->builder->arena;
  Span lesson = formulas->builder->lesson->text;
  PUSH(arena, formulas->builder->prose, into);
  for (Span formula; *text; text = formula.end) {
    formula = next_formula(text);
    if (formula.at > text)
      append(arena, into, text_node(arena, arena_copy(arena, text, (size_t)(formula.at - text))));
    const char *source = span_copy(arena, formula), *at = strstr(lesson.at, source);
    Span place = span_part(lesson, lesson.at, lesson.at); // if YAML's escapes hide it
    if (at)
      place = span_part(lesson, at, at + strlen(source));
    if (*source)
      append(arena, into, formula_node(formulas, source, place));
  }
  return into;
}

// A title from an option or a file's name is only text.
void fill_title(Formulas *formulas, Node *heading) {
  const Builder *builder = formulas->builder;
  if (builder->setting.narration.title || !builder->lesson->title)
    append(builder->arena, heading, text_node(builder->arena, builder->lesson->shown_title));
  else
    add_phrase(formulas, heading, builder->lesson->title);
}

Node *add_title_block(Formulas *formulas, Node *body) {
  Arena *arena = formulas->builder->arena;
  const Lesson *lesson = formulas->builder->lesson;
  if (lesson->subtitle)
    add_phrase(formulas, add_paragraph(arena, add_section(arena, body, ROLE_SUBTITLE), NULL),
               lesson->subtitle);
  const char *author = lesson->author ? lesson->author : "",
             *date = lesson->date ? lesson->date : "";
  if (*author || *date)
    add_paragraph(arena, add_section(arena, body, ROLE_BYLINE),
                  text_node(arena, arena_format(arena, "%s%s%s", author,
                                                *author && *date ? " · " : "", date)));
  return lesson->toc && same(lesson->toc, "true") ? add_section(arena, body, ROLE_NONE) : NULL;
}
