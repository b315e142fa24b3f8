#include "base/unicode.h"

#include <utf8proc.h>

enum { LONGEST_DECOMPOSITION = 4 };

bool is_letter(Rune rune) {
  if (rune < 0x80)
    return (rune | 0x20) >= 'a' && (rune | 0x20) <= 'z';
  utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)rune);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

Rune upper_case(Rune rune) {
  return (Rune)utf8proc_toupper((utf8proc_int32_t)rune);
}

Rune lower_case(Rune rune) {
  if (rune < 0x80)
    return rune >= 'A' && rune <= 'Z' ? rune - 'A' + 'a' : rune;
  return (Rune)utf8proc_tolower((utf8proc_int32_t)rune);
}

Rune without_accents(Rune rune) {
  utf8proc_int32_t parts[LONGEST_DECOMPOSITION];
  utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)rune, parts,
                                                   LONGEST_DECOMPOSITION, UTF8PROC_DECOMPOSE, NULL);
  return count > 0 ? (Rune)parts[0] : rune;
}

size_t rune_width(Rune rune) {
  return rune < 0x80 ? 1 : (size_t)utf8proc_charwidth((utf8proc_int32_t)rune);
}
