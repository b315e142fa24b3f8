#include "lesson/comments.h"

#include "lesson/mask.h"
#include "lesson/splice.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  Span place;
  bool is_understood; // by cmark-gfm, to its end
} Comment;

typedef LIST(Comment) Comments;

static int by_place(const void *a, const void *b) {
  const char *first = ((const Comment *)a)->place.at, *second = ((const Comment *)b)->place.at;
  return (first > second) - (first < second);
}

static void add_comments(Builder *builder, cmark_node *node, Comments *comments) {
  Span body = builder->lesson->body;
  const char *text = cmark_node_get_literal(node), *last_end = NULL;
  if (!text || is_a(node, "code") || is_a(node, "code_block"))
    return;
  for (const char *at = text; !is_a(node, "text") && (at = strstr(at, "-->")); at++)
    last_end = at;
  for (; (text = find_comment(text)); text++) {
    const char *at = tagged_place(body, text);
    if (at && starts_with(at, "<!--"))
      PUSH(builder->arena, *comments,
           (Comment){span_part(body, at, at), last_end && last_end > text});
  }
}

// In order, and without those that have no end or start within another.
static Comments find_comments(Builder *builder, cmark_node *root) {
  Comments all = {0}, whole = {0};
  cmark_iter *iterator = cmark_iter_new(root);
  while (cmark_iter_next(iterator) != CMARK_EVENT_DONE)
    add_comments(builder, cmark_iter_get_node(iterator), &all);
  cmark_iter_free(iterator);
  SORT(all, by_place);
  const char *end = builder->lesson->body.at;
  EACH (comment, all) {
    if (comment->place.at >= end && !(end = strstr(comment->place.at, "-->")))
      break;
    bool is_within = whole.count && comment->place.at < LAST(whole).place.end;
    // Text that only mentions "<!--" must not swallow everything up to the next comment's end.
    bool is_stray = !comment->is_understood && comment < &LAST(all) && comment[1].place.at < end;
    comment->place.end = end + strlen("-->");
    if (!is_within && !is_stray)
      PUSH(builder->arena, whole, *comment);
  }
  return whole;
}

// Other comments stay, as generators give some a meaning: <!--more-->.
static bool is_secret(const Builder *builder, Span comment) {
  const char *text = span_copy(builder->arena, comment);
  return builder->setting.exam || strstr(text, "marienbad") || strstr(text, "--seed") ||
         strstr(text, ":::");
}

cmark_node *parse_without_comments(Builder *builder, Buffer *masked) {
  Span body = builder->lesson->body;
  Spans hidden = {0};
  if (!mask_source(builder->arena, body, hidden, masked, builder->report))
    return NULL;
  cmark_node *root = parse_markdown(buffer_text(masked));
  if (!strstr(body.at, "<!--"))
    return root;
  Comments comments = find_comments(builder, root);
  EACH (comment, comments) {
    if (!comment->is_understood)
      PUSH(builder->arena, hidden, comment->place);
    if (!comment->is_understood || is_secret(builder, comment->place))
      splice_text(builder, comment->place, "");
  }
  if (!hidden.count)
    return root;
  cmark_node_free(root);
  Report again = report_new(builder->arena); // its warnings have been given
  if (mask_source(builder->arena, body, hidden, masked, &again))
    return parse_markdown(buffer_text(masked));
  merge_report(builder->report, &again);
  return NULL;
}
