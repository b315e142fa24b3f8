// cmark-gfm's tree of a lesson becomes our document tree, in convert.c and convert_inline.c.
#pragma once

#include "lesson/math/formula.h"

#include <cmark-gfm-core-extensions.h>

typedef struct Converter Converter;

typedef struct {
  Node *node;
  Span source;
  bool is_shown; // it is mentioned outside the solutions that are left out
} Footnote;

struct Converter {
  Builder *builder;
  Arena *arena;
  Strings line_starts;
  int shift; // added to the author's heading levels, so that the title stands alone on top
  int depth;
  bool too_deep;
  Span piece; // the place of a text that is parsed apart from the body, while it is converted
  bool in_details, ends_details; // whether a </details> may end the block, and whether one did
  Nodes headings;
  Strings heading_places; // where the words of each start
  Formulas formulas;
  Strings shown_destinations;     // where the source gives those of the links that are not left out
  bool *is_read;                  // for each line: it is code, raw HTML or a footnote that is used
  LIST(cmark_node *) definitions; // of footnotes, in the order of their numbers
  Footnote *footnotes;
  // A footnote is inline, but holds blocks.
  void (*convert_blocks)(Converter *converter, cmark_node *from, Node *into);
};

cmark_node *parse_markdown(const char *text);
// Frees a node that has been converted, so that the two trees never both stand whole. Footnotes
// are converted out of order, and stay.
cmark_node *next_after_freeing(cmark_node *node);
bool is_a(cmark_node *node, const char *type);
const char *literal_of(Converter *converter, cmark_node *node);
Span line_of(const Converter *converter, cmark_node *node);
// Whether inline content is more than spaces.
bool has_content(const Node *node);
// Counts a level of nesting, which the caller takes back. False once there are too many.
bool descend(Converter *converter, cmark_node *node);

// Returns `into`.
Node *convert_inlines(Converter *converter, cmark_node *from, Node *into);
// The same, where attributes at the end give `into` its id.
Node *convert_heading_text(Converter *converter, cmark_node *from, Node *into);
Node *convert_code(Converter *converter, cmark_node *node);
void convert_html_block(Converter *converter, cmark_node *node, Node *into);
