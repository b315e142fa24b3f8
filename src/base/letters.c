#include "base/letters.h"

#include <string.h>

// The letter under the accents, by Unicode's canonical decomposition; a dot where there is none.
static const char latin_from_00c0[] =
    "AAAAAAACEEEEIIIIDNOOOOO.OUUUUYTsaaaaaaaceeeeiiiidnooooo.ouuuuytyAaAaAaCcCcCcCcDd"
    "DdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlLlLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSs"
    "SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs...............E..f.............Oo.............U"
    "u............................AaIiOoUuUuUuUuUu.AaAa....GgKkOoOo..j...Gg..NnAa...."
    "AaAaEeEeIiIiOoOoRrRrUuUuSsTt";
static const char latin_from_1e00[] =
    "AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMmMmMmNnNnNnNnOoOo"
    "OoOoPpPpRrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVvWwWwWwWwWwXxXxYyZzZzZzhtwy......"
    "AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUu"
    "UuYyYyYyYy";

// Lower case from U+0430, romanised as in Ukrainian passports where the alphabets differ.
static const char *const cyrillic[] = {
    "a", "b", "v",  "h", "d",  "e",  "zh", "z",  "y",  "i",    "k",  "l", "m", "n", "o",  "p",
    "r", "s", "t",  "u", "f",  "kh", "ts", "ch", "sh", "shch", "",   "y", "",  "e", "iu", "ia",
    "e", "e", "dj", "g", "ie", "dz", "i",  "i",  "j",  "lj",   "nj", "c", "k", "i", "u",  "dz"};

bool put_closest_ascii(Buffer *buffer, Rune rune) {
  char base = '.';
  Rune lower = lower_case(rune);
  if (lower >= 0x430 && lower - 0x430 < COUNT_OF(cyrillic)) {
    const char *letters = cyrillic[lower - 0x430];
    if (*letters && lower != rune)
      put_rune(buffer, upper_case((Rune)*letters++));
    put(buffer, letters);
    return true;
  }
  if (rune == 0x490 || rune == 0x491)
    base = rune == 0x490 ? 'G' : 'g';
  else if (rune == 0x2BC)
    base = '\'';
  else if (rune >= 0xC0 && rune - 0xC0 < strlen(latin_from_00c0))
    base = latin_from_00c0[rune - 0xC0];
  else if (rune >= 0x1E00 && rune - 0x1E00 < strlen(latin_from_1e00))
    base = latin_from_1e00[rune - 0x1E00];
  if (base != '.')
    put_char(buffer, base);
  return base != '.' || is_combining(rune);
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
