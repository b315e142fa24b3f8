#include "wording/catalog.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

// The place of the first message whose key is not before these bytes.
static size_t first_from(const Catalog *catalog, const char *bytes, size_t size) {
  size_t first = 0;
  for (size_t end = catalog->messages.count; first < end;) {
    size_t middle = (first + end) / 2;
    const char *key = catalog->messages.items[middle].key;
    if (*key == *bytes ? strncmp(key, bytes, size) < 0
                       : (unsigned char)*key < (unsigned char)*bytes)
      first = middle + 1;
    else
      end = middle;
  }
  return first;
}

// Pages ask for the same few keys again and again, so the place where one was last found is tried
// first. A wrong guess, as from another catalog, does no harm.
const Message *find_message(const Catalog *catalog, const char *key) {
  static _Thread_local uint16_t guesses[1024];
  Messages all = catalog->messages;
  size_t size = strlen(key);
  uint16_t *guess = &guesses[hash_bytes(key, size) % COUNT_OF(guesses)];
  if (*guess < all.count && same(all.items[*guess].key, key))
    return &all.items[*guess];
  size_t place = first_from(catalog, key, size);
  *guess = (uint16_t)place;
  return place < all.count && same(all.items[place].key, key) ? &all.items[place] : NULL;
}

Messages messages_starting(const Catalog *catalog, Word prefix) {
  Messages all = catalog->messages;
  size_t first = first_from(catalog, prefix.at, prefix.size), end = first;
  while (end < all.count && strncmp(all.items[end].key, prefix.at, prefix.size) == 0)
    end++;
  return (Messages){all.items + first, end - first};
}

const Message *own_message(const Catalog *catalog, const char *key) {
  const Message *message = find_message(catalog, key);
  assert(message && "the code names a key that the wording lacks");
  return message;
}

const char *catalog_word(const Catalog *catalog, const char *key) {
  return LAST(own_message(catalog, key)->forms).text;
}

// A rule lists numbers and ranges, each with an optional modulus: "2-4", "%10=1".
static bool rule_covers(const char *rule, uint64_t number) {
  while (*(rule += strcspn(rule, "%0123456789"))) {
    char *end = NULL;
    uint64_t modulus = *rule == '%' ? strtoull(rule + 1, &end, 10) : 0;
    uint64_t first = strtoull(end ? end + (*end == '=') : rule, &end, 10);
    uint64_t last = *end == '-' ? strtoull(end + 1, &end, 10) : first;
    uint64_t value = modulus ? number % modulus : number;
    if (value >= first && value <= last)
      return true;
    rule = end;
  }
  return false;
}

const char *form_for(const Catalog *catalog, const Message *message, uint64_t number, bool exact) {
  if (message->forms.count == 1)
    return LAST(message->forms).text;
  EACH (form, message->forms)
    if (exact && is_digit(*form->when) && strtoull(form->when, NULL, 10) == number)
      return form->text;
  const Message *rules = find_message(catalog, "language.plural");
  const Form *class = rules->forms.items;
  while (class != &LAST(rules->forms) && !rule_covers(class->text, number))
    class ++;
  EACH (form, message->forms)
    if (same(form->when, number == FRACTION ? "fraction" : class->when))
      return form->text;
  return LAST(message->forms).text;
}

// Letters, underscores and `sign`. strspn would build a table each time.
static size_t name_size(const char *name, char sign) {
  const char *at = name;
  while ((*at >= 'a' && *at <= 'z') || (*at >= 'A' && *at <= 'Z') || *at == '_' || *at == sign)
    at++;
  return (size_t)(at - name);
}

bool read_slot(const char *sentence, const char *at, SlotUse *slot) {
  if (*at != '{' || (at > sentence && at[-1] == '{'))
    return false;
  size_t name = name_size(++at, '/');
  size_t phrase = at[name] == ':' ? name_size(at + name + 1, '.') : 0;
  const char *end = at + name + (phrase ? phrase + 1 : 0);
  if (*end != '}' || !name || name >= sizeof slot->name || phrase >= sizeof slot->phrase)
    return false;
  *slot = (SlotUse){.end = end + 1};
  memcpy(slot->name, at, name);
  memcpy(slot->phrase, at + name + 1, phrase);
  return true;
}

const char *catalog_as_lines(Arena *arena, const Catalog *catalog) {
  Buffer lines = {.arena = arena};
  EACH (message, catalog->messages)
    EACH (form, message->forms)
      put_format(&lines, "%s\t%s\t%s\n", message->key, form->when, form->text);
  return buffer_text(&lines);
}

Catalog *catalog_from_lines(Arena *arena, const char *lang, char *lines) {
  Catalog *catalog = NEW(arena, Catalog, 1);
  catalog->lang = lang;
  while (*lines) {
    const char *key = strsep(&lines, "\t"), *when = strsep(&lines, "\t"),
               *text = strsep(&lines, "\n");
    if (!catalog->messages.count || !same(LAST(catalog->messages).key, key))
      PUSH(arena, catalog->messages, (Message){key});
    PUSH(arena, LAST(catalog->messages).forms, (Form){when, text});
  }
  return catalog;
}
