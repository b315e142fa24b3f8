// The blocks and spans of a document that another tool typesets: pandoc, Quarto or LaTeX. They come
// all at once, so that they are answered as the lines of one lesson are.
#pragma once

#include "lesson/course.h"
#include "lesson/guest/borrowed.h"

typedef struct {
  bool is_span;
  int level; // of the heading that it stands under, as in a lesson
  const char *text;
  Span place;
  size_t aside; // tells apart the boxes around it that the audience does not see; 0 in none
  bool is_left_out, is_in_theorem, is_in_proof;
  const char *key; // by which LaTeX will look for its answer
  Spans borrowed;  // definitions that come before it, from other chapters

  // Once it is answered.
  Document *answer;
  bool uses_definition;
} Request;

typedef struct {
  const char *file; // the document, or NULL
  Strings shown;    // the keys of the blocks that LaTeX has put on a page
  bool is_whole;    // LaTeX has reached the end of the document
  LIST(Request) all;
} Requests;

// Empty if the file cannot be read.
Span source_text(Arena *arena, const char *name, const char *folder);
// `document` is the path of the main file. The files that they name, and in which each one's place
// is found, may lie beside it.
bool read_requests(Arena *arena, Span text, const char *document, Requests *requests,
                   Report *report);
// Under the settings of `lesson`. Reports every mistake. Without `reads_files`, a request that
// names a file is one.
bool answer_requests(Course *course, Lesson *lesson, Requests *requests, bool reads_files);
