// Boxes as authors write them: between lines of ":::", as <details>, or as a quote with [!NOTE].
#pragma once

#include "lesson/markdown/converter.h"
#include "lesson/markdown/one_of.h"
#include "lesson/privacy/privacy.h"

typedef struct {
  Node *node;
  Box *box; // or NULL
  Span opening;
  Privacy privacy;
  bool is_details, awaits_summary;
  unsigned room;
  OneOf *one_of;     // or NULL
  const char *words; // of a task: where those start that have yet to go into the code; or NULL
  // The builder's, before the box.
  int level;
  size_t own_task;
  bool uncounted, apart;
  Told told;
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
void after_block(Converter *converter, Nest *nest, cmark_node *block);
void close_nest(Converter *converter, Nest *nest);

// An empty section for the quote's blocks, which has lost its [!NOTE] if it had one.
Node *quote_or_callout(Converter *converter, cmark_node *quote);
