#include "disk/encoding.h"

#include <iconv.h>
#include <string.h>

static bool convert(Arena *arena, const char *encoding, char **bytes, size_t *size) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1)
    return false;
  size_t room = 3 * *size;
  char *converted = arena_alloc(arena, room + 1), *end = converted;
  bool done = iconv(converter, bytes, size, &end, &room) != (size_t)-1;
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

bool decode_text(Arena *arena, const char *file, char *bytes, size_t size, Span *text,
                 Report *report) {
  Span whole = {.file = file};
  if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "\xD0\xCF\x11\xE0"))
    return fail(report, whole,
                "this is a workbook or another office file; save it as CSV or as plain text");
  const char *utf16 = utf16_encoding(bytes, size);
  if (utf16 && !convert(arena, utf16, &bytes, &size))
    return fail(report, whole, "the file starts as UTF-16 but is damaged; save it as UTF-8");
  if (strlen(bytes) != size)
    return fail(report, span_part(span_of(file, bytes), bytes + strlen(bytes), NULL),
                "a zero byte, so this is not a text file; save it as UTF-8 text");
  if (!is_utf8(bytes)) {
    const char *damage = damage_in_utf8(bytes);
    if (damage)
      return fail(report, span_part(span_of(file, bytes), damage, NULL),
                  "this byte is not UTF-8, though the rest of the file is; type the letter again");
    if (!convert(arena, "WINDOWS-1250", &bytes, &size))
      return fail(report, whole, "not UTF-8, UTF-16 or Windows-1250; save the file as UTF-8");
  }
  while (starts_with(bytes, "\uFEFF"))
    bytes += strlen("\uFEFF");
  unify_line_ends(bytes);
  *text = span_of(file, bytes);
  return true;
}
