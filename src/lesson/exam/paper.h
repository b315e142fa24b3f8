// One paper of an exam or of its key: the built lesson, with a head that says whose it is.
#pragma once

#include "lesson/course.h"

typedef struct {
  const Document *document;
  Original original;
  Node *head; // follows the title
} Paper;

// Gives the paper a page of its own in `body`. `title` replaces the lesson's, unless it is NULL.
void add_paper(Arena *arena, Node *body, const Paper *paper, Node *title);
// The same for Markdown, where the author's source stands in place of the page.
void add_paper_source(Arena *arena, Original *all, const Lesson *lesson, const Paper *paper,
                      Node *title);
