#include "base/text.h"

#include <string.h>

Rune next_rune(const char **text) {
  const unsigned char *bytes = (const unsigned char *)(*text)++;
  if (bytes[0] < 0x80)
    return bytes[0];
  if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
    return BAD_RUNE;
  int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
  Rune rune = bytes[0] & (0x3FU >> more);
  for (int i = 1; i <= more; i++) {
    if ((bytes[i] & 0xC0) != 0x80)
      return BAD_RUNE;
    rune = rune << 6 | (bytes[i] & 0x3FU);
  }
  static const Rune least[] = {0, 0x80, 0x800, 0x10000};
  if (rune < least[more] || rune >= BAD_RUNE || (rune >= 0xD800 && rune <= 0xDFFF))
    return BAD_RUNE;
  *text += more;
  return rune;
}

void put_rune(Buffer *buffer, Rune rune) {
  static const Rune lead[] = {0, 0xC0, 0xE0, 0xF0};
  int more = (rune >= 0x80) + (rune >= 0x800) + (rune >= 0x10000);
  put_char(buffer, (char)(lead[more] | rune >> 6 * more));
  while (more--)
    put_char(buffer, (char)(0x80 | (rune >> 6 * more & 0x3F)));
}

bool is_utf8(const char *text) {
  while (*text)
    if (next_rune(&text) == BAD_RUNE)
      return false;
  return true;
}

static bool within(Rune rune, Rune first, Rune last) {
  return rune >= first && rune <= last;
}

bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

bool is_letter(Rune rune) {
  return within(rune | 0x20, 'a', 'z') || within(rune, 0x3040, 0xD7FF) ||
         (within(rune, 0xC0, 0x1FFF) && rune != 0xD7 && rune != 0xF7);
}

bool is_space(Rune rune) {
  return rune == ' ' || within(rune, '\t', '\r') || rune == 0xA0 || within(rune, 0x2000, 0x200F) ||
         rune == 0x202F || rune == 0x3000 || rune == 0xFEFF;
}

bool is_combining(Rune rune) {
  return within(rune, 0x300, 0x36F);
}

// Covers the Latin and Cyrillic alphabets of Europe.
Rune lower_case(Rune rune) {
  if (within(rune, 'A', 'Z') || (within(rune, 0xC0, 0xDE) && rune != 0xD7) ||
      within(rune, 0x410, 0x42F))
    return rune + 0x20;
  if (within(rune, 0x400, 0x40F))
    return rune + 0x50;
  if (within(rune, 0x139, 0x148) || within(rune, 0x179, 0x17E))
    return rune + rune % 2;
  return within(rune, 0x100, 0x177) ? rune | 1 : rune;
}

Rune upper_case(Rune rune) {
  static const Rune distances[] = {1, 0x20, 0x50};
  for (size_t i = 0; i < COUNT_OF(distances); i++)
    if (lower_case(rune - distances[i]) == rune)
      return rune - distances[i];
  return rune;
}

size_t rune_width(Rune rune) {
  if (is_combining(rune) || within(rune, 0x200B, 0x200F))
    return 0;
  bool wide = within(rune, 0x2E80, 0xD7A3) || within(rune, 0xFF01, 0xFF60) ||
              within(rune, 0x1F300, 0x1FAFF);
  return wide ? 2 : 1;
}

size_t text_width(const char *text) {
  size_t width = 0;
  while (*text)
    width += rune_width(next_rune(&text));
  return width;
}

Decimal decimal(uint64_t number) {
  Decimal result = {0};
  size_t length = 1;
  for (uint64_t rest = number; rest /= 10;)
    length++;
  for (; length--; number /= 10)
    result.digits[length] = (char)('0' + number % 10);
  return result;
}

bool same(const char *a, const char *b) {
  return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
  size_t size = strlen(text), suffix_size = strlen(suffix);
  return size >= suffix_size && same(text + size - suffix_size, suffix);
}

bool is_among(const char *word, const char *words) {
  size_t size = strlen(word);
  for (size_t length; *words; words += length + (words[length] == ' ')) {
    length = strcspn(words, " ");
    if (length == size && memcmp(word, words, size) == 0)
      return true;
  }
  return false;
}

int index_of(const char *word, const char *const *words, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (same(word, words[i]))
      return (int)i;
  return -1;
}

int compare_strings(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static Rune printable_rune(Rune rune, bool keep_lines) {
  if (rune == '\n' || rune == '\t')
    return keep_lines ? rune : ' ';
  if (rune < ' ')
    return 0x2400 + rune; // its picture, such as ␛
  bool unusable = within(rune, 0x7F, 0x9F) || within(rune, 0xFFFE, 0xFFFF) || rune == BAD_RUNE;
  return unusable ? 0xFFFD : rune;
}

const char *printable(Arena *arena, const char *text, bool keep_lines) {
  bool clean = true;
  for (const char *at = text; *at && clean;) {
    Rune rune = next_rune(&at);
    clean = printable_rune(rune, keep_lines) == rune;
  }
  if (clean)
    return text;
  Buffer result = {.arena = arena};
  while (*text)
    put_rune(&result, printable_rune(next_rune(&text), keep_lines));
  return buffer_text(&result);
}
