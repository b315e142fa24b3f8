#include "disk/encoding.h"

#include <iconv.h>
#include <string.h>

static bool is_known(const char *encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  return (intptr_t)converter != -1 && iconv_close(converter) == 0;
}

// After a failure, the bytes are those converted so far.
static bool convert(Arena *arena, const char *encoding, char **bytes, size_t *size) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1)
    return false;
  size_t room = 4 * *size;
  char *converted = arena_alloc(arena, room + 1), *end = converted;
  // Some converters hold the last letter back, in case an accent follows.
  bool done = iconv(converter, bytes, size, &end, &room) != (size_t)-1 &&
              iconv(converter, NULL, NULL, &end, &room) != (size_t)-1;
  iconv_close(converter);
  *bytes = converted;
  *size = (size_t)(end - converted);
  return done;
}

static void unify_line_ends(char *text) {
  char *out = text;
  for (; *text; text++) {
    bool doubled = text[0] == '\r' && (text[1] == '\n' || starts_with(text + 1, "\r\n"));
    bool dos_end_of_file = text[0] == '\x1A' && !text[1];
    if (!doubled && !dos_end_of_file)
      *out++ = (char)(*text == '\r' ? '\n' : *text);
  }
  *out = '\0';
}

static Span end_of(const char *file, const char *bytes) {
  return span_part(span_of(file, bytes), bytes + strlen(bytes), NULL);
}

// NULL for UTF-8. One run may read a lesson in UTF-8 and a roster in something older, so a named
// encoding is only for the files that are not UTF-8.
static const char *encoding_of(const char *bytes, size_t size, const char *named) {
  if (named)
    return starts_with(bytes, "\uFEFF") || (strlen(bytes) == size && is_utf8(bytes)) ? NULL : named;
  return starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF") ? "UTF-16" : NULL;
}

static bool check_utf8(Span text, Report *report) {
  if (is_utf8(text.at))
    return true;
  for (const char *next = text.at; next_rune(&next) != BAD_RUNE;)
    text.at = next;
  return fail(report, text,
              "this byte is not UTF-8; save the file as UTF-8, or name its encoding: a Czech "
              "Excel's CSV needs --encoding windows-1250");
}

bool decode_text(Buffer *content, const char *file, const char *named, Span *text, Report *report) {
  char *bytes = content->data;
  size_t size = content->size;
  if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "\xD0\xCF\x11\xE0"))
    return fail(report, (Span){.file = file},
                "this is an office file, not text; save it as CSV or as plain text, or a table as "
                ".xlsx with no password");
  if (named && !is_known(named))
    return fail(report, NOWHERE,
                "--encoding takes a name that 'iconv -l' lists, such as ISO-8859-2, not '%s'",
                named);
  const char *encoding = encoding_of(bytes, size, named);
  if (encoding && !convert(content->arena, encoding, &bytes, &size))
    return fail(report, end_of(file, bytes), "this byte is not %s; %s", encoding,
                named ? "check --encoding" : "save the file as UTF-8");
  if (strlen(bytes) != size)
    return fail(report, end_of(file, bytes),
                "a zero byte, which text does not hold; save the file as UTF-8 text, or name its "
                "encoding, as in --encoding UTF-16LE");
  while (starts_with(bytes, "\uFEFF"))
    bytes += strlen("\uFEFF");
  unify_line_ends(bytes);
  *text = span_of(file, bytes);
  return check_utf8(*text, report);
}
