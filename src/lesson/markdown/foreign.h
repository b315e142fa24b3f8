// Warnings of text that looks like syntax, but is not ours.
#pragma once

#include "lesson/builder.h"

// Other dialects of Markdown.
void warn_if_foreign(Builder *builder, const char *text, Span line);
// Returns whether it warned.
bool warn_if_tex(Builder *builder, const char *text, Span line);
// `text` is the start of a code span, or the word after a fence.
void refuse_near_marker(Builder *builder, const char *text, Span line);
// For the word after a fence of code, and for a rule that may belong to a table of pandoc's.
void warn_if_chunk(Builder *builder, const char *language, Span line);
void warn_if_table_rule(Builder *builder, Span line);
