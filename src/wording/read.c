#include "wording/read.h"

#include "base/json.h"
#include "wording/retired.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
  Arena *arena;
  Report *report;
  Span json;
  Catalog *catalog;
} Reader;

static const char *kept(const Reader *reader, const char *text) {
  return printable(reader->arena, arena_copy(reader->arena, text, strlen(text)), false);
}

static bool read_forms(const Reader *reader, const cJSON *value, Message *message) {
  const cJSON *other =
      cJSON_IsObject(value) ? cJSON_GetObjectItemCaseSensitive(value, "other") : value;
  if (!cJSON_IsString(other))
    return fail(reader->report, json_place(reader->json, value),
                "\"%s\" must be a sentence, or an object of plural forms that includes \"other\"",
                value->string);
  for (const cJSON *form = value->child; form; form = form->next) {
    bool exact = *form->string && !form->string[strspn(form->string, "0123456789")];
    if (!cJSON_IsString(form) ||
        !(exact || is_among(form->string, "zero one two few many fraction other")))
      return fail(reader->report, json_place(reader->json, form),
                  "a form is a sentence under a number or under zero, one, two, few, many, "
                  "fraction or other");
    if (form != other)
      PUSH(reader->arena, message->forms,
           (Form){kept(reader, form->string), kept(reader, form->valuestring)});
  }
  PUSH(reader->arena, message->forms, (Form){"other", kept(reader, other->valuestring)});
  return true;
}

// Slots that are still filled, for users' replacements, though our own sentences have dropped them.
static bool is_former_slot(const char *key, const char *name) {
  return (is_among(key, "move.short move.short.long") && is_among(name, "number from n")) ||
         (same(key, "proof.sums") && same(name, "n")) ||
         (same(key, "mex.table") && is_among(name, "game Game")) ||
         (same(key, "classics.moore.theorem") && same(name, "reach")) ||
         (same(key, "classics.coins.head") && is_among(name, "place option_values"));
}

static bool has_slot(const Message *message, const SlotUse *wanted) {
  SlotUse slot;
  EACH (form, message->forms)
    for (const char *at = form->text; (at = strchr(at, '{')); at++)
      if (read_slot(form->text, at, &slot) && strcasecmp(slot.name, wanted->name) == 0)
        return true;
  return is_among(wanted->name, "b /b i /i m /m") || is_former_slot(message->key, wanted->name) ||
         (message->forms.count > 1 && same(wanted->name, "n"));
}

static void warn_of_unknown_slots(const Reader *reader, const cJSON *value, const Message *ours,
                                  const Message *theirs) {
  SlotUse slot;
  EACH (form, theirs->forms)
    for (const char *at = form->text; (at = strchr(at, '{')); at++)
      if (read_slot(form->text, at, &slot) &&
          (!has_slot(ours, &slot) || (*slot.phrase && !find_message(reader->catalog, slot.phrase))))
        warn(
            reader->report, json_place(reader->json, value),
            "the built-in \"%s\" has no slot %.*s; if it is not filled, it is printed as it stands",
            ours->key, (int)(slot.end - at), at);
}

// Whether a line may not break at this space: after a short word such as "v", between a counted
// number and its noun, or before ⊕ as a name.
static bool binds(const char *sentence, const char *space, const char *short_words, bool counted) {
  enum { LONGEST = 3 };
  if (space[1] == *"⊕" && starts_with(space + 1, "⊕") && space > sentence)
    return true;
  const char *start = space;
  while (start > sentence && start[-1] != ' ' && start[-1] != '(' && start[-1] != '}')
    if (space - --start > LONGEST) // as most are
      return false;
  if (start == space)
    return counted && space - sentence >= 3 && starts_with(space - 3, "{n}");
  char spaced_word[LONGEST + 3] = " ";
  memcpy(spaced_word + 1, start, (size_t)(space + 1 - start));
  return strstr(short_words, spaced_word);
}

static void bind_words(Arena *arena, Catalog *catalog) {
  const char *own = catalog_word(catalog, "language.bound_words"),
             *short_words = arena_format(arena, " %s ", own);
  EACH (message, catalog->messages)
    EACH (form, message->forms) {
      Buffer bound = {.arena = arena};
      const char *rest = form->text;
      for (const char *space = rest; form->text != own && (space = strchr(space, ' ')); space++)
        if (binds(form->text, space, short_words, message->forms.count > 1)) {
          put_bytes(&bound, rest, (size_t)(space - rest));
          put(&bound, NBSP);
          rest = space + 1;
        }
      if (bound.size) {
        put(&bound, rest);
        form->text = bound.data;
      }
    }
}

// Or the slides would keep our words, and even our language.
static void reword_slides(const Reader *reader, const bool *replaced) {
  const Catalog *catalog = reader->catalog;
  EACH (message, catalog->messages) {
    if (!replaced[message - catalog->messages.items])
      continue;
    Message *shorter =
        (Message *)find_message(catalog, arena_format(reader->arena, "%s.slide", message->key));
    if (shorter && !replaced[shorter - catalog->messages.items])
      shorter->forms = message->forms;
  }
}

static bool read_messages(const Reader *reader, const cJSON *root) {
  Catalog *catalog = reader->catalog;
  if (!cJSON_IsObject(root))
    return fail(reader->report, reader->json,
                "a wording file is an object: {\"key\": \"sentence\"}");
  bool replacing = catalog->messages.count > 0;
  bool *seen = NEW(reader->arena, bool, catalog->messages.count);
  for (const cJSON *value = root->child; value; value = value->next) {
    Message message = {.key = kept(reader, value->string)};
    Message *known = replacing ? (Message *)find_message(catalog, message.key) : NULL;
    if (replacing && !known && is_retired(message.key)) {
      warn(reader->report, json_place(reader->json, value),
           "the key \"%s\" is no longer used; remove it", message.key);
      continue;
    }
    if (replacing && (!known || seen[known - catalog->messages.items]))
      return fail(reader->report, json_place(reader->json, value), "the key \"%s\" %s", message.key,
                  known ? "is given twice; keep one"
                        : "is unknown; the keys are those of the built-in wording/en.json");
    if (!read_forms(reader, value, &message))
      return false;
    if (known) {
      warn_of_unknown_slots(reader, value, known, &message);
      seen[known - catalog->messages.items] = true;
      *known = message;
    } else {
      PUSH(reader->arena, catalog->messages, message);
    }
  }
  if (replacing)
    reword_slides(reader, seen);
  SORT(catalog->messages, compare_strings);
  bind_words(reader->arena, catalog);
  return true;
}

bool read_catalog(Arena *arena, Span json, Catalog *catalog, Report *report) {
  cJSON *root = read_json(arena, json, NULL, report);
  bool done = root && read_messages(&(Reader){arena, report, json, catalog}, root);
  cJSON_Delete(root);
  return done;
}
