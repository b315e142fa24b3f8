// cmark-gfm's tree of a lesson becomes our document tree, in convert.c and convert_inline.c.
#pragma once

#include "lesson/builder.h"

#include <cmark-gfm-core-extensions.h>

typedef struct Converter Converter;

struct Converter {
  Builder *builder;
  Arena *arena;
  Strings line_starts;
  int shift; // added to the author's heading levels, so that the title stands alone on top
  int depth;
  bool too_deep;
  Nodes headings;
  LIST(cmark_node *) definitions; // of footnotes, in the order of their numbers
  Node **footnotes;
  // A footnote is inline, but holds blocks.
  void (*convert_blocks)(Converter *converter, cmark_node *from, Node *into);
};

const char *literal_of(Converter *converter, cmark_node *node);
Span line_of(const Converter *converter, cmark_node *node);
// Counts a level of nesting, which the caller takes back. False once there are too many.
bool descend(Converter *converter, cmark_node *node);

// Returns `into`.
Node *convert_inlines(Converter *converter, cmark_node *from, Node *into);
void convert_html_block(Converter *converter, cmark_node *node, Node *into);
void convert_title(Converter *converter, Node *into);
void finish_math(Converter *converter, Node *math, const char *source, Span place);
void warn_if_near_marker(Converter *converter, cmark_node *node, const char *text);
