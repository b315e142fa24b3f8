// The state of one lesson's build, shared by the files that handle its parts.
#pragma once

#include "base/limits.h"
#include "lesson/course.h"
#include "lesson/definitions.h"
#include "lesson/math/macros.h"
#include "lesson/medium.h"

#define TITLE_ID "nim-top" // after the lesson's own prefix, if it has one

// What an id of the author's names.
typedef struct {
  const char *id; // as the author wrote it
  Span place;
  Node *node;
  const char *word, *number; // "Theorem" and "1", or NULL
  bool is_hidden;            // no link can lead to it, as when it is left out
  bool is_ambiguous;         // something else has the same id
} Target;

// A reference, which can be filled in only when all targets are known.
typedef struct {
  Node *node;
  const char *text; // as the author wrote it
  Span place;
  bool is_in_link;
} Reference;

typedef struct {
  Node *node;
  const char *tex; // on its way to the node
  Span place;
  const char *id; // from its attributes, or NULL
  Span attributes;
  bool is_unchecked, is_hidden, is_apart;
} Formula;

typedef struct {
  FileReader reader; // of the lesson's folder, and of nothing outside it
  const char *folder;
  Course *course;
  Medium medium;
  Lesson *lesson;
  Arena *arena;
  Report *report;
  Setting setting;
  Document *document;
  Original *original;
  int level; // of the heading that the current text stands under
  size_t commands;
  Definitions definitions;
  Macros hiding_macros;
  const char *id_prefix; // of the author's ids
  // What is left out, and a key's solutions, count apart: a paper has no gaps, and its key agrees.
  unsigned box_counts[2][NUMBER_OF_BOX_KINDS];
  bool is_apart;
  LIST(Target) targets;
  LIST(Reference) references;
  Nodes prose;       // the nodes whose texts are the author's words
  int hidden;        // how many boxes that are left out the current text stands in
  size_t own_task;   // that the current text belongs to, among the exam's and from 1; or 0
  bool is_uncounted; // its points do not count: it is in a solution, or in a box that has some
} Builder;

// One message about the document's limit is enough.
static inline bool is_full(const Setting *setting) {
  return setting->positions > MAX_DOCUMENT_POSITIONS || setting->heaps > MAX_DOCUMENT_HEAPS;
}

bool read_front_matter(Arena *arena, Lesson *lesson, Report *report);

// With an empty document. NULL if the lesson's language is not known.
Builder *new_builder(Course *course, Lesson *lesson, Arena *arena, Original *original);

// Appends the lesson's body to the document's.
bool convert_body(Builder *builder);

// `tag` is where the word "marienbad" ends in the source. NULL after an error.
Node *run_block(Builder *builder, const char *tag, const char *lines);
Node *run_span(Builder *builder, const char *tag, const char *content);

// The same for one line, or a span's content, whose place is the report's context.
void run_line(Builder *builder, Span line, Node *into);
Node *run_span_text(Builder *builder, const char *content);

// `place` starts at the destination if `exact`, and otherwise is only near it.
Node *link_node(Builder *builder, const char *url, Span place, bool exact);
Node *image_node(Builder *builder, const char *url, const char *alternative, Span place,
                 bool exact);
