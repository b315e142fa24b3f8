// The definitions of a chapter that another tool typesets apart, or leaves out.
#pragma once

#include "base/span.h"

typedef LIST(Span) Spans;

// Each `define` line of a source in LaTeX or in Markdown, where it stands.
Spans definitions_in(Arena *arena, Span source);
// What a request in LaTeX says: without the backslash of \% and its like.
const char *without_tex_escapes(Arena *arena, const char *text);
