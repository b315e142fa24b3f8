// What a command yields: a tree to render, and the traces behind it for JSON.
#pragma once

#include "doc/node.h"
#include "engine/trace.h"

typedef enum {
  DOCUMENT_EXPLAIN,
  DOCUMENT_COLLECTION,
  DOCUMENT_THEORY,
  DOCUMENT_GAME,
  DOCUMENT_TREE,
  DOCUMENT_CHECK,
  DOCUMENT_PLAY,
  DOCUMENT_EXERCISES,
  DOCUMENT_LESSON,
} DocumentKind;

typedef struct {
  const char *type;
  const Trace *trace;
} Exercise;

// The exercises of one group or student.
typedef struct {
  const char *id, *name;
  LIST(Exercise) exercises;
} Variant;

typedef LIST(Variant) Variants;

// A stretch of a lesson's Markdown and what replaces it in Markdown output.
typedef struct {
  const char *at, *end;
  const Node *node; // generated content, or NULL
  const char *text; // with a node, what starts each of its further lines; else the replacement
} Splice;

typedef struct Document Document;

struct Document {
  DocumentKind kind;
  const char *lang;
  const char *title;
  Node *body;
  const Trace *trace;
  const char *label;
  LIST(const Document *) items;

  Player opponent; // of a playable game

  Variants variants; // of exercises
  bool with_answers;
  const char *seed; // only where students will not see it

  Span source;        // of a lesson
  const Node *footer; // on a site, below the footnotes
  LIST(Splice) splices;
};

// The narration of each step of the document's trace as plain text; empty where there is none.
const char **step_texts(Arena *arena, const Document *document);
