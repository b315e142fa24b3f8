#include "lesson/markdown/comments.h"

#include "lesson/markdown/mask.h"
#include "lesson/splice.h"

#include <stdlib.h>
#include <string.h>

#define END "-->"

static int by_place(const void *a, const void *b) {
  const char *first = ((const Comment *)a)->place.at, *second = ((const Comment *)b)->place.at;
  return (first > second) - (first < second);
}

static void add_comments(Arena *arena, Span body, cmark_node *node, Comments *comments) {
  const char *text = cmark_node_get_literal(node), *last_end = NULL;
  if (!text || is_a(node, "code") || is_a(node, "code_block"))
    return;
  for (const char *at = text; !is_a(node, "text") && (at = strstr(at, END)); at++)
    last_end = at;
  for (; (text = find_comment(text)); text++) {
    const char *at = tagged_place(body, text);
    if (at && starts_with(at, "<!--"))
      PUSH(arena, *comments,
           (Comment){span_part(body, at, body.end), last_end && last_end > text,
                     is_a(node, "html_block")});
  }
}

// Whether it may hold a seed, a solution or a note.
static bool is_secret(Arena *arena, Span comment) {
  const char *text = span_copy(arena, comment);
  return strstr(text, "marienbad") || strstr(text, "--seed") || strstr(text, ":::") ||
         strstr(text, "<details") || strstr(text, "\\note") || strstr(text, "seed:");
}

// In order, and without those that start within another.
static Comments find_comments(Arena *arena, Span body, cmark_node *root, Report *report) {
  Comments all = {0}, found = {0};
  cmark_iter *iterator = cmark_iter_new(root);
  while (cmark_iter_next(iterator) != CMARK_EVENT_DONE)
    add_comments(arena, body, cmark_iter_get_node(iterator), &all);
  cmark_iter_free(iterator);
  SORT(all, by_place);
  const char *end = body.at;
  EACH (comment, all) {
    if (end && comment->place.at >= end)
      end = strstr(comment->place.at, END);
    if (!end && comment->is_block) {
      fail(report, comment->place, "this comment is not closed; end it with -->");
      PUSH(arena, found, *comment);
      break;
    }
    if (!end || (found.count && comment->place.at < LAST(found).place.end))
      continue;
    // Text that only mentions "<!--" must not swallow everything up to the next comment's end.
    if (!comment->is_understood && comment < &LAST(all) && comment[1].place.at < end)
      continue;
    comment->place.end = end + strlen(END);
    PUSH(arena, found, *comment);
  }
  return found;
}

cmark_node *parse_without_comments(Arena *arena, Span body, Buffer *masked, Comments *comments,
                                   Report *report) {
  Spans hidden = {0};
  if (!mask_source(arena, body, hidden, masked, report))
    return NULL;
  cmark_node *root = parse_markdown(buffer_text(masked));
  *comments = strstr(body.at, "<!--") ? find_comments(arena, body, root, report) : (Comments){0};
  EACH (comment, *comments)
    if (!comment->is_understood)
      PUSH(arena, hidden, comment->place);
  if (!hidden.count)
    return root;
  cmark_node_free(root);
  Report again = report_new(arena); // its warnings have been given
  if (mask_source(arena, body, hidden, masked, &again))
    return parse_markdown(buffer_text(masked));
  merge_report(report, &again);
  return NULL;
}

// The others stay, as generators give some a meaning: <!--more-->.
void splice_comments(Builder *builder, Comments comments) {
  EACH (comment, comments)
    if (!comment->is_understood || builder->setting.exam || builder->setting.withholds_solutions ||
        is_secret(builder->arena, comment->place))
      splice_text(builder, comment->place, "");
}
