// The blocks and spans of a document that another tool typesets: pandoc, Quarto or LaTeX. They come
// all at once, so that they are answered as the lines of one lesson are.
#pragma once

#include "lesson/course.h"

typedef struct {
  bool is_span;
  int level; // of the heading that it stands under, as in a lesson
  const char *text;
  Span place;
  size_t aside; // tells apart the boxes around it that the audience does not see; 0 in none
  bool is_left_out;

  // Once it is answered.
  Document *answer;
  bool uses_definition;
} Request;

typedef struct {
  const char *options; // for all of them, as on a command line
  const char *file;    // the document, or NULL
  LIST(Request) all;
} Requests;

// Empty if the file cannot be read.
Span source_text(Arena *arena, const char *name, const char *folder);
// `folder` is where else to look for the files that they name, to find each one's place.
bool read_requests(Arena *arena, Span text, const char *folder, Requests *requests, Report *report);
// Under the settings of `lesson`. Reports every mistake. Without `reads_files`, a request that
// names a file is one.
bool answer_requests(Course *course, Lesson *lesson, Requests *requests, bool reads_files);
