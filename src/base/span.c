#include "base/span.h"

#include <string.h>

Span span_of(const char *file, const char *text) {
  return (Span){file, text, text, text + strlen(text)};
}

Span span_part(Span span, const char *at, const char *end) {
  return (Span){span.file, span.text, at, end};
}

Span span_trim(Span span) {
  skip_spaces(&span);
  for (const char *last = span.end; last > span.at;) {
    const char *at = --last;
    if ((*last & 0xC0) == 0x80)
      continue;
    if (!is_space(next_rune(&at)))
      break;
    span.end = last;
  }
  return span;
}

size_t span_size(Span span) {
  return (size_t)(span.end - span.at);
}

char *span_copy(Arena *arena, Span span) {
  return arena_copy(arena, span.at, span_size(span));
}

size_t span_line(Span span) {
  size_t line = 1;
  for (const char *at = span.text; (at = memchr(at, '\n', (size_t)(span.at - at))); at++)
    line++;
  return line;
}

void skip_spaces(Span *span) {
  for (const char *at = span->at; at < span->end && is_space(next_rune(&at));)
    span->at = at;
}

bool skip_text(Span *span, const char *text) {
  size_t size = strlen(text);
  if (size > span_size(*span) || memcmp(span->at, text, size) != 0)
    return false;
  span->at += size;
  return true;
}

bool skip_any(Span *span, const char *choices) {
  EACH_WORD (choice, choices) {
    const char *at = span->at, *wanted = choice.at;
    bool fits = true;
    Rune last = 0;
    while (fits && wanted < choice.at + choice.size) {
      last = lower_case(next_rune(&wanted));
      fits = at < span->end && lower_case(next_rune(&at)) == last;
    }
    const char *after = at;
    if (fits && !(is_letter(last) && at < span->end && is_letter(next_rune(&after)))) {
      span->at = at;
      return true;
    }
  }
  return false;
}

bool take_line(Span *rest, Span *line) {
  if (rest->at == rest->end)
    return false;
  const char *end = memchr(rest->at, '\n', span_size(*rest));
  *line = span_part(*rest, rest->at, end ? end : rest->end);
  rest->at = end ? end + 1 : rest->end;
  return true;
}
