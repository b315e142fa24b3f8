#include "import/headers.h"

#include "base/letters.h"

#include <string.h>
#include <strings.h>

#define ORDINALS                                                                                   \
  "first second third fourth fifth sixth seventh eighth left middle centre center right top "      \
  "bottom prvni druha druhy treti ctvrta ctvrty pata paty sesta sesty leva prostredni prava "      \
  "horni dolni one two three four five ii iii iv vi vii viii ix st nd rd th"

bool has_word(Arena *arena, const char *text, const char *words) {
  const char *slug = slug_of(arena, text);
  EACH_WORD (word, words)
    for (const char *at = slug; *at; at++)
      if ((at == slug || at[-1] == '-') && !strncmp(at, word.at, word.size) &&
          strchr("-", at[word.size]))
        return true;
  return false;
}

// A plain "c" is the third of the heaps a, b and c, and "číslo 1" is the first of several numbers.
bool is_label_header(Arena *arena, const char *header) {
  const char *slug = slug_of(arena, header),
             *first_word = arena_copy(arena, slug, strcspn(slug, "-"));
  if (is_among(header, "# c C") || strpbrk(header, "0123456789"))
    return same(header, "#");
  return is_among(slug, "no nr number label name title popis popisek nazev oznaceni") ||
         is_among(first_word, "id c cislo por poradi poradove uloha priklad exercise example");
}

static bool mentions(Arena *arena, const char *header, const char *stems) {
  const char *slug = slug_of(arena, header);
  EACH_WORD (stem, stems)
    if (strstr(slug, arena_copy(arena, stem.at, stem.size)))
      return true;
  return false;
}

bool names_answer(Arena *arena, const char *header) {
  return is_among(slug_of(arena, header), "sum nim-sum xor total celkem points body") ||
         mentions(arena, header,
                  "soucet vitez vyhr winn pocet-hromadek heap-count number-of-heaps");
}

bool names_heaps(Arena *arena, const char *header) {
  return mentions(arena, header, "heap pile hromad posit pozic") && !names_answer(arena, header) &&
         !is_label_header(arena, header);
}

bool names_other_number(Arena *arena, const char *header) {
  return mentions(arena, header,
                  "varian vysled result answer odpoved reseni solution znamk mark grade score "
                  "skupin group pocet count");
}

// "kdo bere poslední", but not "last name".
static bool names_ending(Arena *arena, const char *header) {
  if (is_among(slug_of(arena, header), WORDS_FOR_LAST " ending konec konec-hry"))
    return true;
  return has_word(arena, header, WORDS_FOR_LAST) &&
         has_word(arena, header,
                  WORDS_FOR_LOSES
                  " win wins winner vyhra vyhrava vyhraje vitezi player move stone match coin "
                  "takes hrac tah kamen zapalka sirka mince bere vezme");
}

bool names_other_terms(Arena *arena, const char *header) {
  if (names_ending(arena, header))
    return true;
  if (is_label_header(arena, header))
    return false;
  if (names_answer(arena, header))
    return has_word(arena, header, "rule condition last pravidlo podminka posledni");
  return is_among(slug_of(arena, header), "k max maximum limit moves tahy") ||
         mentions(arena, header, "miser betl pravidl subtract odeb octal binar soustav") ||
         has_word(arena, header,
                  "normal normalni rule rules convention game games hra hry take takes mode rezim "
                  "konvence allowed povolene max-move max-tah base radix");
}

// The slug, with "#" after it in place of whatever counts: digits, a last letter or an ordinal.
static const char *without_counter(Arena *arena, const char *slug) {
  Buffer stem = {.arena = arena};
  bool counted = false;
  for (const char *at = slug; *at;) {
    size_t size = strcspn(at, "-0123456789");
    const char *word = arena_copy(arena, at, size);
    bool last_letter = size == 1 && !at[1] && at > slug;
    if (is_digit(*at) || last_letter || is_among(word, ORDINALS))
      counted = true;
    else
      put(&stem, word);
    at += size ? size : 1;
  }
  put(&stem, counted ? "#" : "");
  return buffer_text(&stem);
}

static bool has_header(const Row *headers, const char *text) {
  EACH (cell, headers->cells)
    if (!strcasecmp(cell->text, text))
      return true;
  return false;
}

const char *series_of(Arena *arena, const Row *headers, size_t column) {
  const char *slug = slug_of(arena, cell_at(headers, column).text);
  if (strlen(slug) != 1 || is_digit(*slug))
    return without_counter(arena, slug);
  if (is_among(slug, "i v x") && has_header(headers, "ii"))
    return "#";
  char before[] = {(char)(*slug - 1), '\0'};
  while (*before >= 'a' && has_header(headers, before))
    --*before;
  return arena_format(arena, "%c…", *before + 1);
}
