// UTF-8 strings, without help from the locale.
#pragma once

#include "base/buffer.h"
#include "base/unicode.h"

#include <stdbool.h>
#include <stdint.h>

#define NBSP "\u00a0"

// Decodes one character and steps over it. A malformed byte gives BAD_RUNE.
Rune next_rune(const char **text);
void put_rune(Buffer *buffer, Rune rune);
bool is_utf8(const char *text);

bool is_digit(char character);
bool is_space(Rune rune); // no-break and zero-width ones too

// In terminal cells.
size_t text_width(const char *text);

// Several times faster than printf, which shows on a page full of numbers.
typedef struct {
  char digits[21];
} Decimal;
Decimal decimal(uint64_t number);

// Inline, since most texts differ in their first byte, and most prefixes are constants.
static inline bool same(const char *a, const char *b) {
  return *a == *b && strcmp(a, b) == 0;
}

static inline bool starts_with(const char *text, const char *prefix) {
  return !*prefix || (*text == *prefix && strncmp(text, prefix, strlen(prefix)) == 0);
}

bool ends_with(const char *text, const char *suffix);

// One word of a list that is written as a string with spaces, such as "txt text".
typedef struct {
  const char *at;
  size_t size;
} Word;
// The word after the given one; its size is 0 past the last.
Word next_word(Word word);
#define EACH_WORD(word, words)                                                                     \
  for (Word word = next_word((Word){words, 0}); word.size; word = next_word(word))

// Whether `word` is one of the space-separated `words`.
bool is_among(const char *word, const char *words);
// The one of the space-separated `words` that takes the fewest slips of the hand to type as `word`,
// and in `slips` how many.
Word nearest_word(const char *word, const char *words, size_t *slips);
// The place of `word` in `words`, or -1.
int index_of(const char *word, const char *const *words, size_t count);
// Orders pointers to strings, or to structs that begin with a string.
int compare_strings(const void *a, const void *b);

// In quotes, for JSON or a script; safe within a <script> element.
void put_json_string(Buffer *buffer, const char *text);

// The text with control characters made visible, so that no output format trips over them.
// Tabs and line ends become spaces unless `keep_lines`.
const char *printable(Arena *arena, const char *text, bool keep_lines);
