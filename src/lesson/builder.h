// The state of one lesson's build, shared by the files that handle its parts.
#pragma once

#include "base/limits.h"
#include "lesson/course.h"

typedef struct {
  FileReader reader; // of the lesson's folder, and of nothing outside it
  const char *folder;
  Course *course;
  Lesson *lesson;
  Arena *arena;
  Report *report;
  Setting setting;
  Document *document;
  Original *original;
  int level; // of the heading that the current text stands under
} Builder;

// One message about the document's limit is enough.
static inline bool is_full(const Setting *setting) {
  return setting->positions > MAX_DOCUMENT_POSITIONS || setting->heaps > MAX_DOCUMENT_HEAPS;
}

bool read_front_matter(Arena *arena, Lesson *lesson, Report *report);

// The text of the first heading, or NULL.
const char *first_heading(Arena *arena, Span body);
// Appends the lesson's body to the document's.
bool convert_body(Builder *builder);

// `tag` is where the word "marienbad" ends in the source. NULL after an error.
Node *run_block(Builder *builder, const char *tag, const char *lines);
Node *run_span(Builder *builder, const char *tag, const char *content);

// The path of a file that the lesson may read, or NULL after an error.
const char *readable_path(const Builder *builder, const char *name, Span place);
// `place` starts at the destination if `exact`, and otherwise is only near it.
Node *link_node(Builder *builder, const char *url, Span place, bool exact);
Node *image_node(Builder *builder, const char *url, const char *alternative, Span place);
