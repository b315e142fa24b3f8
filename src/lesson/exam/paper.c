#include "lesson/exam/paper.h"

#include "exercise/pages.h"
#include "exercise/tasks.h"
#include "lesson/markdown/title.h"

#include <string.h>

size_t add_opening(Arena *arena, Node *page, const Paper *paper, Node *title) {
  Nodes blocks = paper->document->body->children;
  Node *heading = append(arena, page, blocks.items[0]);
  if (title)
    heading->children = wrap(arena, (Node){.kind = NODE_SPAN}, title)->children;
  size_t taken = 1;
  while (taken < blocks.count && (has_role(blocks.items[taken], ROLE_SUBTITLE) ||
                                  has_role(blocks.items[taken], ROLE_BYLINE)))
    append(arena, page, blocks.items[taken++]);
  return taken;
}

// The formats gather footnotes at the end of the document, which only the last student would get.
static void move_footnotes(Arena *arena, Node *node, Node *list) {
  if (node->kind == NODE_FOOTNOTE) {
    Node *item =
        append(arena, list, node_new(arena, (Node){NODE_ITEM, .children = node->children}));
    const char *number = arena_format(arena, "%zu", list->children.count);
    *node = *styled(arena, STYLE_SUPERSCRIPT, text_node(arena, number));
    node = item;
  }
  EACH (child, node->children)
    move_footnotes(arena, *child, list);
}

static size_t add_head(Narrator *n, Node *page, Papers papers, Variants variants, size_t paper) {
  size_t taken = add_opening(n->arena, page, &papers.items[paper], NULL);
  add_addressee(n, page, variants, &variants.items[paper]);
  continue_in(n, page);
  add_points_grid(n, papers.items[paper].tasks);
  return taken;
}

static void add_paper(Narrator *n, Node *page, Papers papers, Variants variants, size_t paper) {
  Arena *arena = n->arena;
  Nodes blocks = papers.items[paper].document->body->children;
  for (size_t i = add_head(n, page, papers, variants, paper); i < blocks.count; i++)
    append(arena, page, blocks.items[i]);
  Node *footnotes = node_new(arena, (Node){NODE_LIST, .list.start = 1});
  move_footnotes(arena, page, footnotes);
  Node *foot = add_section(arena, page, ROLE_NONE); // every paper has as many blocks
  if (footnotes->children.count) {
    append(arena, foot, node_new(arena, (Node){.kind = NODE_RULE}));
    append(arena, foot, footnotes);
  }
}

void add_papers(Narrator *n, Node *body, Papers papers, Variants variants) {
  for (size_t paper = 0; paper < papers.count; paper++)
    add_paper(n, add_section(n->arena, body, ROLE_PAGE), papers, variants, paper);
  cut_into_pages(n, body->children, variants);
}

const char *after_title(Arena *arena, const Lesson *lesson) {
  const char *start = span_trim(lesson->body).at, *heading = first_heading(arena, lesson->body);
  bool has_title =
      heading && starts_with(start, "# ") && same(plain_title(arena, heading), lesson->shown_title);
  return has_title ? start + strcspn(start, "\n") : lesson->body.at;
}

void add_splice(Arena *arena, Original *all, const Node *node, const char *text) {
  PUSH(arena, all->splices, (Splice){all->source.at, all->source.at, node, text});
}

void splice_stretch(Arena *arena, Original *all, const Paper *paper, const char *at,
                    const char *end) {
  EACH (splice, paper->original.splices) {
    if (splice->at >= end)
      break;
    if (splice->at < at) { // a comment may start above, and end here
      at = splice->end > at ? splice->end : at;
      continue;
    }
    add_splice(arena, all, NULL, arena_copy(arena, at, (size_t)(splice->at - at)));
    add_splice(arena, all, splice->node, splice->text);
    at = splice->end;
  }
  if (at < end)
    add_splice(arena, all, NULL, arena_copy(arena, at, (size_t)(end - at)));
}

void splice_papers(Narrator *n, Original *all, const Lesson *lesson, Papers papers,
                   Variants variants) {
  Arena *arena = n->arena;
  for (size_t paper = 0; paper < papers.count; paper++) {
    Node *head = node_new(arena, (Node){.kind = NODE_SECTION});
    add_head(n, head, papers, variants, paper);
    add_splice(arena, all, NULL, paper ? "\n\n* * *\n\n" : "");
    add_splice(arena, all, head, "");
    add_splice(arena, all, NULL, "\n");
    splice_stretch(arena, all, &papers.items[paper], after_title(arena, lesson), lesson->text.end);
  }
}
