// <!-- Comments -->. To cmark-gfm one within a line is text if it holds "--", as in --seed, or
// reaches past its paragraph. The author still means it to be hidden.
#pragma once

#include "lesson/markdown/converter.h"

typedef struct {
  Span place;
  bool is_understood; // by cmark-gfm, to its end
  bool is_block;
} Comment;

typedef LIST(Comment) Comments;

// Masks and parses a lesson's body, with such comments left out. NULL after an error.
cmark_node *parse_without_comments(Arena *arena, Span body, Buffer *masked, Comments *comments,
                                   Report *report);
// Takes out of Markdown output those that students must not see.
void splice_comments(Builder *builder, Comments comments);
