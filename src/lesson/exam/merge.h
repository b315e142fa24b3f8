// The solutions of all papers as one text: what is the same in all stands once, and the rest
// follows under the names of those who have it.
#pragma once

#include "lesson/exam/paper.h"

// From the block `first` of each paper on.
void merge_papers(Narrator *n, Node *into, Papers papers, Variants variants, size_t first);
// The same for Markdown.
void splice_merged_papers(Narrator *n, Original *all, const Lesson *lesson, Papers papers,
                          Variants variants);
// Links of `body` that led into what was left out get the twin that stands in it.
void mend_links(Arena *arena, Node *body);
