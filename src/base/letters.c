#include "base/letters.h"

// Letters that Unicode does not split into a letter and an accent, each before its closest form.
// The addresses of built sites depend on these and on the Cyrillic below.
static const char unsplit[] = "ÆA ÐD ØO ÞT ßs æa ðd øo þt ĐD đd ĦH ħh ıi ĲJ ĳj ĸk ĿL ŀl ŁL łl ŉn "
                              "ŊN ŋn ŒO œo ŦT ŧt ſs ƏE ƒf ҐG ґg ʼ'";

// Lower case from U+0430, romanised as in Ukrainian passports where the alphabets differ.
static const char *const cyrillic[] = {
    "a", "b", "v",  "h", "d",  "e",  "zh", "z",  "y",  "i",    "k",  "l", "m", "n", "o",  "p",
    "r", "s", "t",  "u", "f",  "kh", "ts", "ch", "sh", "shch", "",   "y", "",  "e", "iu", "ia",
    "e", "e", "dj", "g", "ie", "dz", "i",  "i",  "j",  "lj",   "nj", "c", "k", "i", "u",  "dz"};

bool put_closest_ascii(Buffer *buffer, Rune rune) {
  if (rune < 0x80)
    return false;
  Rune lower = lower_case(rune);
  if (lower >= 0x430 && lower - 0x430 < COUNT_OF(cyrillic)) {
    const char *letters = cyrillic[lower - 0x430];
    if (*letters && lower != rune)
      put_rune(buffer, upper_case((Rune)*letters++));
    put(buffer, letters);
    return true;
  }
  Rune bare = without_accents(rune);
  EACH_WORD (pair, unsplit) {
    const char *at = pair.at;
    if (next_rune(&at) == bare)
      bare = (Rune)*at;
  }
  bool found = bare < 0x80 && is_letter(rune);
  if (found)
    put_rune(buffer, bare);
  return found || (rune >= 0x300 && rune <= 0x36F); // an accent written apart is dropped
}

const char *slug_of(Arena *arena, const char *text) {
  Buffer ascii = {.arena = arena}, slug = {.arena = arena};
  while (*text) {
    Rune rune = next_rune(&text);
    if (!put_closest_ascii(&ascii, rune))
      put_rune(&ascii, is_letter(rune) || (rune >= '0' && rune <= '9') ? rune : ' ');
  }
  for (const char *at = buffer_text(&ascii); *at;) {
    if (*at != ' ')
      put_rune(&slug, lower_case(next_rune(&at)));
    else if (*++at && *at != ' ' && slug.size)
      put_char(&slug, '-');
  }
  return buffer_text(&slug);
}
