// A stretch of a user's text that remembers where it lies, so that a message can point at it.
#pragma once

#include "base/text.h"

typedef struct {
  const char *file; // NULL for a command line
  const char *text; // the whole text, from which lines are counted
  const char *at, *end;
} Span;

#define NOWHERE ((Span){0})

Span span_of(const char *file, const char *text);
Span span_part(Span span, const char *at, const char *end);
Span span_trim(Span span);
size_t span_size(Span span);
char *span_copy(Arena *arena, Span span);
size_t span_line(Span span);

// These consume from the front of the span.
void skip_spaces(Span *span);
bool skip_text(Span *span, const char *text);
// Skips the first of the space-separated `choices` that fits, in any case. One that ends in a
// letter must be a whole word.
bool skip_any(Span *span, const char *choices);
bool take_line(Span *rest, Span *line);
