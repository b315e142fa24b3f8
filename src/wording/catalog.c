#include "wording/catalog.h"

#include <stdlib.h>
#include <string.h>

const Message *find_message(const Catalog *catalog, const char *key) {
  if (!catalog->messages.count)
    return NULL;
  return bsearch(&key, catalog->messages.items, catalog->messages.count, sizeof(Message),
                 compare_strings);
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
