#include "lesson/exam/paper.h"

#include "lesson/markdown/title.h"

#include <string.h>

// Adds the title, what stands under it, and the head. Returns how many of the lesson's blocks
// that took.
static size_t add_opening(Arena *arena, Node *page, const Paper *paper, Node *title) {
  Nodes blocks = paper->document->body->children;
  Node *heading = append(arena, page, blocks.items[0]);
  if (title)
    heading->children = wrap(arena, (Node){.kind = NODE_SPAN}, title)->children;
  size_t taken = 1;
  while (taken < blocks.count && (has_role(blocks.items[taken], ROLE_SUBTITLE) ||
                                  has_role(blocks.items[taken], ROLE_BYLINE)))
    append(arena, page, blocks.items[taken++]);
  append(arena, page, paper->head);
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

void add_paper(Arena *arena, Node *body, const Paper *paper, Node *title) {
  Nodes blocks = paper->document->body->children;
  Node *page = add_section(arena, body, ROLE_PAGE);
  page->section.is_paper = true;
  for (size_t i = add_opening(arena, page, paper, title); i < blocks.count; i++)
    append(arena, page, blocks.items[i]);
  Node *footnotes = node_new(arena, (Node){NODE_LIST, .list.start = 1});
  move_footnotes(arena, page, footnotes);
  if (footnotes->children.count) {
    append(arena, page, node_new(arena, (Node){.kind = NODE_RULE}));
    append(arena, page, footnotes);
  }
}

// Where the source goes on after its front matter and its own title.
static const char *after_title(Arena *arena, const Lesson *lesson) {
  const char *start = span_trim(lesson->body).at, *heading = first_heading(arena, lesson->body);
  bool has_title =
      heading && starts_with(start, "# ") && same(plain_title(arena, heading), lesson->shown_title);
  return has_title ? start + strcspn(start, "\n") : lesson->body.at;
}

// The source of all papers is empty, and everything is spliced into it.
static void add_splice(Arena *arena, Original *all, const Node *node, const char *text) {
  PUSH(arena, all->splices, (Splice){all->source.at, all->source.at, node, text});
}

void add_paper_source(Arena *arena, Original *all, const Lesson *lesson, const Paper *paper,
                      Node *title) {
  Node *opening = node_new(arena, (Node){.kind = NODE_SECTION});
  add_opening(arena, opening, paper, title);
  add_splice(arena, all, NULL, all->splices.count ? "\n\n* * *\n\n" : "");
  add_splice(arena, all, opening, "");
  add_splice(arena, all, NULL, "\n");
  const char *source = after_title(arena, lesson);
  EACH (splice, paper->original.splices) {
    if (splice->at < source) { // a comment may start in the title, and end below it
      source = splice->end > source ? splice->end : source;
      continue;
    }
    add_splice(arena, all, NULL, arena_copy(arena, source, (size_t)(splice->at - source)));
    add_splice(arena, all, splice->node, splice->text);
    source = splice->end;
  }
  add_splice(arena, all, NULL, source);
}
