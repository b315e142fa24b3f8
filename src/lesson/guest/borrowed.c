#include "lesson/guest/borrowed.h"

#include "lesson/definitions.h"

#include <string.h>

const char *without_tex_escapes(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (; *text; text++) {
    if (*text != '\\' || !text[1] || !strchr("%#&_${}", text[1]))
      put_bytes(&out, *text == '\n' ? " " : text, 1);
  }
  return buffer_text(&out);
}

// Up to the brace that closes it.
static Span take_argument(Span *text) {
  Span argument = *text;
  for (int depth = 1; text->at < text->end && depth; text->at++) {
    argument.end = text->at;
    depth += (*text->at == '{') - (*text->at == '}');
  }
  return span_trim(argument);
}

static Spans definitions_in_tex(Arena *arena, Span text) {
  Spans found = {0};
  while (text.at < text.end) {
    Span comment;
    if (skip_text(&text, "\\marienbad{")) {
      Span argument = take_argument(&text);
      if (starts_with_word(argument, "define"))
        PUSH(arena, found, argument);
    } else if (*text.at == '%') {
      take_line(&text, &comment);
    } else {
      text.at += *text.at == '\\' && span_size(text) > 1 ? 2 : 1;
    }
  }
  return found;
}

// A longer fence may quote one of ours.
static Spans definitions_in_markdown(Arena *arena, Span text) {
  Spans found = {0};
  size_t fence = 0; // its length
  bool is_ours = false;
  for (Span line; take_line(&text, &line);) {
    line = span_trim(line);
    size_t signs = span_size(line) ? strspn(line.at, *line.at == '~' ? "~" : "`") : 0;
    if (!fence && signs >= 3) {
      fence = signs;
      is_ours = strstr(span_copy(arena, line), "marienbad");
    } else if (fence && signs >= fence) {
      fence = 0;
    } else if (fence && is_ours && starts_with_word(line, "define")) {
      PUSH(arena, found, line);
    }
  }
  return found;
}

Spans definitions_in(Arena *arena, Span source) {
  return (ends_with(source.file, ".tex") ? definitions_in_tex : definitions_in_markdown)(arena,
                                                                                         source);
}
