#include "disk/encoding.h"

#include "base/letters.h"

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

// Without a byte order mark, UTF-16 shows by the zero half of its Latin letters.
static const char *utf16_encoding(const char *bytes, size_t size) {
  size_t zeros[2] = {0, 0};
  for (size_t i = 0; i < size && i < 256; i++)
    zeros[i % 2] += bytes[i] == '\0';
  size_t many = (size < 256 ? size : 256) / 4;
  if (starts_with(bytes, "\xFF\xFE") || (zeros[1] > many && zeros[0] < zeros[1] / 4 + 1))
    return "UTF-16LE";
  if (starts_with(bytes, "\xFE\xFF") || (zeros[0] > many && zeros[1] < zeros[0] / 4 + 1))
    return "UTF-16BE";
  return NULL;
}

// A damaged UTF-8 file must not pass for Windows-1250: its letters would silently change.
// Returns the first bad byte if well-formed letters outnumber the bad bytes.
static const char *damage_in_utf8(const char *text) {
  const char *first = NULL;
  long balance = 0;
  while (*text) {
    Rune rune = next_rune(&text);
    if (rune == BAD_RUNE && !first)
      first = text - 1;
    balance += rune == BAD_RUNE ? -1 : rune >= 0x80;
  }
  return balance > 0 ? first : NULL;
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

// One run may read a lesson in UTF-8 and a roster in something older, so UTF-8 stays what it is.
static bool convert_named(Arena *arena, const char *file, const char *encoding, char **bytes,
                          size_t *size, Report *report) {
  if (!is_known(encoding))
    return fail(report, NOWHERE,
                "--encoding takes a name that 'iconv -l' lists, such as ISO-8859-2, not '%s'",
                encoding);
  bool ascii = true;
  for (size_t i = 0; i < *size; i++)
    ascii &= ((*bytes)[i] & 0x80) == 0;
  if (ascii || strlen(*bytes) != *size || !is_utf8(*bytes))
    return convert(arena, encoding, bytes, size) ||
           fail(report, end_of(file, *bytes), "this byte is not %s; check --encoding", encoding);
  if (!is_among(slug_of(arena, encoding), "utf-8 utf8"))
    note(report, (Span){.file = file}, "this file is UTF-8, so it was not read as %s", encoding);
  return true;
}

bool decode_text(Buffer *content, const char *file, const char *encoding, Span *text,
                 Report *report) {
  Arena *arena = content->arena;
  char *bytes = content->data;
  size_t size = content->size;
  Span whole = {.file = file};
  if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "\xD0\xCF\x11\xE0"))
    return fail(report, whole,
                "this is an office file, not text; save it as CSV or as plain text, or a table as "
                ".xlsx with no password");
  if (encoding && !convert_named(arena, file, encoding, &bytes, &size, report))
    return false;
  const char *utf16 = encoding ? NULL : utf16_encoding(bytes, size);
  if (utf16 && !convert(arena, utf16, &bytes, &size))
    return fail(report, whole, "the file starts as UTF-16 but is damaged; save it as UTF-8");
  if (strlen(bytes) != size)
    return fail(report, end_of(file, bytes),
                "a zero byte, so this is not a text file; save it as UTF-8 text");
  if (!is_utf8(bytes)) {
    const char *damage = damage_in_utf8(bytes);
    if (damage)
      return fail(report, span_part(span_of(file, bytes), damage, NULL),
                  "this byte is not UTF-8, though the rest of the file is; type the letter again");
    if (!convert(arena, "WINDOWS-1250", &bytes, &size))
      return fail(report, whole,
                  "not UTF-8, UTF-16 or Windows-1250; name its encoding with --encoding");
    note(report, whole,
         "not UTF-8, so read as Windows-1250; if letters come out wrong, save it as UTF-8 or name "
         "its encoding with --encoding");
  }
  while (starts_with(bytes, "\uFEFF"))
    bytes += strlen("\uFEFF");
  unify_line_ends(bytes);
  *text = span_of(file, bytes);
  return true;
}
