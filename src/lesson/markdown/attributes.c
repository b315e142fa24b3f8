#include "lesson/markdown/attributes.h"

#include "lesson/markdown/mask.h"

#include <string.h>
#include <strings.h>

static const char *take_word(Arena *arena, const char **text, const char *ends) {
  const char *word = arena_copy(arena, *text, strcspn(*text, ends));
  *text += strlen(word);
  return word;
}

// NULL if its quotes are not closed.
static const char *take_value(Arena *arena, const char **text) {
  char quote = **text;
  if (quote != '"' && quote != '\'')
    return take_word(arena, text, " \t\n}>");
  const char *start = *text + 1, *at = start;
  while (*at && *at != quote)
    at += 1 + (*at == '\\' && at[1]);
  *text = at + (*at != '\0');
  return *at ? arena_copy(arena, start, (size_t)(at - start)) : NULL;
}

bool read_attributes(Arena *arena, const char **text, char closing, Attributes *attributes) {
  *attributes = (Attributes){arena};
  for (*text += strspn(*text, " \t,"); **text != closing; *text += strspn(*text, " \t,/")) {
    bool is_id = **text == '#';
    *text += is_id || **text == '.';
    Attribute attribute = {unmask(arena, take_word(arena, text, NOT_IN_ID "=,/"))};
    if (!*attribute.key)
      return false;
    if (**text == '=') {
      ++*text;
      attribute.value = take_value(arena, text);
      if (!attribute.value)
        return false;
    }
    if (is_id)
      attributes->id = attribute.key;
    else if (same(attribute.key, "id") && attribute.value && *attribute.value)
      attributes->id = attribute.value;
    else if (same(attribute.key, "class") && attribute.value)
      EACH_WORD (class, attribute.value)
        PUSH(arena, attributes->others, (Attribute){arena_copy(arena, class.at, class.size)});
    else
      PUSH(arena, attributes->others, attribute);
  }
  ++*text;
  return true;
}

const char *take_attribute(Attributes *attributes, const char *key) {
  EACH (attribute, attributes->others)
    if (strcasecmp(attribute->key, key) == 0) {
      attribute->is_taken = true;
      return attribute->value ? attribute->value : "";
    }
  return NULL;
}
