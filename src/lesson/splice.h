// What replaces a stretch of the source in Markdown output.
#pragma once

#include "lesson/builder.h"

Span line_around(const Builder *builder, const char *at);

void splice_node(Builder *builder, Span place, const Node *node);
void splice_text(Builder *builder, Span place, const char *text);
// `place` starts at the destination of a link or an image.
void splice_destination(Builder *builder, Span place, const char *url);

// Footnotes arrive out of order, and a link definition once for each use. A splice swallows those
// within it, and the start of one that reaches beyond it.
void order_splices(Original *original);
