// Boxes as authors write them: between lines of ":::", as <details>, or as a quote with [!NOTE].
#pragma once

#include "lesson/converter.h"

typedef struct {
  Node *node;
  Box *box; // or NULL
  Span opening;
  bool is_details, awaits_summary, is_hidden;
  int level;   // the builder's, before the box
  size_t told; // how many explanations the reader had had by then
} OpenBox;

// The boxes that are open among the children of one block.
typedef struct {
  Node *parent;
  LIST(OpenBox) open;
} Nest;

// Where the next block goes.
Node *innermost(const Nest *nest);
// False for any other block. It may use up the heading that follows.
bool convert_fence(Converter *converter, Nest *nest, cmark_node *node);
// Takes care of the tags of <details> that ended the block just converted.
void after_block(Converter *converter, Nest *nest);
void close_nest(Converter *converter, Nest *nest);

// An empty section for the quote's blocks, which has lost its [!NOTE] if it had one.
Node *quote_or_callout(Converter *converter, cmark_node *quote);
