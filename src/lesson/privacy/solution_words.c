#include "lesson/privacy/solution_words.h"

#include "base/letters.h"

#include <string.h>

// All are in lower case, and without accents.
#define NOUNS                                                                                      \
  "solution solutions soln solns sol answer answers ans result results answerkey "                 \
  "reseni resenim resenimi res odpoved odpovedi odpovedmi vysledek vysledky vysledku vysledkem "   \
  "vzorak"
// These name one only at a phrase's end, or before a number or a preposition: not in "Key ideas".
#define LAST_NOUNS "key keys klic correct spravne"
#define PREPOSITIONS "to for of k ke pro na"
// What else a label is made of.
#define QUALIFIERS                                                                                 \
  PREPOSITIONS " the an and with is are model sample full final short brief worked official "      \
               "suggested expected possible alternative right detailed sketch outline hint hints " \
               "exercise exercises ex problem problems question questions task tasks part no "     \
               "exam test marking mark scheme ii iii iv vi je jsou zni vzorove vzorova spravna "   \
               "spravny autorske strucne strucna podrobne uplne mozne jine ocekavana ocekavany "   \
               "konecny nastin naznak navod postup uloha ulohy uloh uloze uloham priklad "         \
               "prikladu prikladum pr cviceni otazka otazky otazku otazek cast casti pisemky "     \
               "testu zkousky"
// With any of these, a phrase tells the student what to do.
#define INSTRUCTIONS                                                                               \
  "zduvodnete oduvodnete zduvodnujte piste zapiste zapisujte napiste sepiste vepiste uvedte "      \
  "uvadejte odevzdejte odevzdavejte najdete naleznete urcete dokazte vyznacte oznacte "            \
  "zakrouzkujte podtrhnete doplnte vysvetlete vyjadrete vyberte popiste pouzijte spoctete "        \
  "musi treba nutne nestaci hodnoti nehodnoti must should credit"
// These only at its start: "Answers (do not show)".
#define OPENINGS                                                                                   \
  "justify explain write give find show prove state circle mark choose select use recall check "   \
  "submit express enter put please time space instructions cas misto prostor pokyny"
// They make "answer" a verb.
#define OBJECTS "the all each any both these every only briefly yes true either at"

enum { LONGEST_WORD = 40 };

static Strings words_of(Arena *arena, const char *phrase) {
  Strings words = {0};
  for (const char *at = slug_of(arena, phrase); *at;) {
    // "Řešení1" has two words.
    size_t size = is_digit(*at) ? strspn(at, "0123456789") : strcspn(at, "-0123456789");
    PUSH(arena, words, arena_copy(arena, at, size));
    at += size;
    at += *at == '-';
  }
  return words;
}

static const char *word_at(Strings words, size_t index) {
  return index < words.count ? words.items[index] : "";
}

static bool is_noun_at(Strings words, size_t index) {
  const char *word = words.items[index], *next = word_at(words, index + 1);
  if (same(word, "answer") && is_among(next, OBJECTS))
    return false;
  if (is_among(word, "marking mark"))
    return same(next, "scheme");
  if (is_among(word, LAST_NOUNS))
    return !*next || is_digit(*next) || is_among(next, PREPOSITIONS);
  return is_among(word, NOUNS);
}

static bool has_noun(Strings words) {
  for (size_t i = 0; i < words.count; i++)
    if (is_noun_at(words, i))
      return true;
  return false;
}

static bool is_instruction(Strings words) {
  EACH (word, words)
    if (is_among(*word, INSTRUCTIONS))
      return true;
  size_t first = 0;
  while (first < words.count && is_digit(*words.items[first]))
    first++;
  return is_among(word_at(words, first), OPENINGS) && !is_noun_at(words, first);
}

// An instruction excuses only its own part of the phrase: not "Řešení (doplňte body)".
bool names_solution(Arena *arena, const char *phrase) {
  Buffer part = {.arena = arena};
  for (Rune rune = 1; rune;) {
    rune = *phrase ? next_rune(&phrase) : 0;
    if (rune && rune != U'–' && rune != U'—' && (rune >= 0x80 || !strchr("()[]:;,", (int)rune))) {
      put_rune(&part, rune);
      continue;
    }
    Strings words = words_of(arena, buffer_text(&part));
    if (has_noun(words) && !is_instruction(words))
      return true;
    part = (Buffer){.arena = arena};
  }
  return false;
}

bool only_names_solution(Arena *arena, const char *phrase) {
  Strings words = words_of(arena, phrase);
  EACH (word, words)
    if (!is_digit(**word) && strlen(*word) > 1 &&
        !is_among(*word, NOUNS " " LAST_NOUNS " " QUALIFIERS))
      return false;
  return has_noun(words);
}

bool opens_with_instruction(Arena *arena, const char *text) {
  const char *end = text;
  for (const char *at = text; *at && at < text + LONGEST_WORD && is_letter(next_rune(&at));)
    end = at;
  return is_among(slug_of(arena, arena_copy(arena, text, (size_t)(end - text))), INSTRUCTIONS);
}

bool is_solution_command(Arena *arena, const char *name) {
  name = slug_of(arena, name);
  EACH_WORD (stem, "solution answer reseni odpoved vysled")
    if (strstr(name, arena_copy(arena, stem.at, stem.size)))
      return true;
  return is_among(name, "sol soln ans correctchoice fillin");
}
