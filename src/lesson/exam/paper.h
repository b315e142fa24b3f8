// One paper of an exam or of its key: the built lesson, with its tasks.
#pragma once

#include "lesson/course.h"

#define PAPER_PREFIX "paper-" // of its ids, before its number

typedef struct {
  const Document *document;
  Original original;
  MarkedTasks tasks;
} Paper;
typedef LIST(Paper) Papers;

// The title and what stands under it. `title` replaces the lesson's, unless it is NULL. Returns how
// many of the lesson's blocks that took.
size_t add_opening(Arena *arena, Node *page, const Paper *paper, Node *title);
// Gives each paper its own pages in `body`.
void add_papers(Narrator *n, Node *body, Papers papers, Variants variants);

// For Markdown, where the author's source stands in place of the blocks. The source of `all` is
// empty, and everything is spliced into it.
void splice_papers(Narrator *n, Original *all, const Lesson *lesson, Papers papers,
                   Variants variants);
void add_splice(Arena *arena, Original *all, const Node *node, const char *text);
// Where the source goes on after its front matter and its own title.
const char *after_title(Arena *arena, const Lesson *lesson);
// A stretch of a paper's source, with what is spliced into it.
void splice_stretch(Arena *arena, Original *all, const Paper *paper, const char *at,
                    const char *end);
