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

bool is_space(Rune rune) {
  return rune == ' ' || within(rune, '\t', '\r') || rune == 0xA0 || within(rune, 0x2000, 0x200F) ||
         rune == 0x202F || rune == 0x3000 || rune == 0xFEFF;
}

size_t text_width(const char *text) {
  enum { FIRST_BEYOND_LATIN = 0xCC }; // of the bytes that begin a character
  size_t width = 0;
  const char *at = text;
  for (; *at && (unsigned char)*at < FIRST_BEYOND_LATIN; at++) // where each character is one wide
    width += (*at & 0xC0) != 0x80;
  while (*at)
    width += rune_width(next_rune(&at));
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

bool ends_with(const char *text, const char *suffix) {
  size_t size = strlen(text), suffix_size = strlen(suffix);
  return size >= suffix_size && same(text + size - suffix_size, suffix);
}

Word next_word(Word word) {
  const char *at = word.at + word.size;
  while (*at == ' ')
    at++;
  size_t size = 0;
  while (at[size] && at[size] != ' ')
    size++;
  return (Word){at, size};
}

bool is_among(const char *word, const char *words) {
  size_t size = strlen(word);
  EACH_WORD (other, words)
    if (other.size == size && memcmp(word, other.at, size) == 0)
      return true;
  return false;
}

// Letters added, dropped, changed or swapped. Only the start of a long word counts.
static size_t slips_between(const char *typed, Word word) {
  enum { LONGEST = 32 };
  size_t rows = strnlen(typed, LONGEST), columns = word.size < LONGEST ? word.size : LONGEST;
  size_t slips[LONGEST + 1][LONGEST + 1];
  for (size_t i = 0; i <= rows; i++)
    for (size_t j = 0; j <= columns; j++) {
      size_t *least = &slips[i][j];
      *least = i && j ? slips[i - 1][j - 1] + (typed[i - 1] != word.at[j - 1]) : i + j;
      if (i && slips[i - 1][j] < *least)
        *least = slips[i - 1][j] + 1;
      if (j && slips[i][j - 1] < *least)
        *least = slips[i][j - 1] + 1;
      bool swapped =
          i > 1 && j > 1 && typed[i - 1] == word.at[j - 2] && typed[i - 2] == word.at[j - 1];
      if (swapped && slips[i - 2][j - 2] < *least)
        *least = slips[i - 2][j - 2] + 1;
    }
  return slips[rows][columns];
}

Word nearest_word(const char *word, const char *words, size_t *slips) {
  Word nearest = {words, 0};
  *slips = SIZE_MAX;
  EACH_WORD (other, words)
    if (slips_between(word, other) < *slips) {
      *slips = slips_between(word, other);
      nearest = other;
    }
  return nearest;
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
  const char *start = text;
  while (*start >= ' ' && *start <= '~')
    start++;
  for (const char *at = start; *at && clean;) {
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

void put_json_string(Buffer *buffer, const char *text) {
  put_char(buffer, '"');
  for (; *text; text++)
    if ((unsigned char)*text < ' ' || *text == '<')
      put_format(buffer, "\\u%04x", (unsigned)*text);
    else if (*text == '"' || *text == '\\')
      put_format(buffer, "\\%c", *text);
    else
      put_char(buffer, *text);
  put_char(buffer, '"');
}
