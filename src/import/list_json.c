// Positions in JSON: an array of them, or a document that the program saved.
#include "import/list_json.h"

#include "base/json.h"
#include "base/letters.h"
#include "import/headers.h"
#include "import/list_terms.h"

#include <string.h>

// Keys that cannot change an answer. Any other unknown key might.
#define REMARKS                                                                                    \
  "note notes steps comment description source author date year lang tags difficulty answer "      \
  "solution "                                                                                      \
  "result expected poznamka komentar zdroj autor odpoved reseni vysledek"

typedef struct {
  PositionList *list;
  Span text;
} Reader;

static const cJSON *member(const cJSON *object, const char *key) {
  return cJSON_GetObjectItemCaseSensitive(object, key);
}

static bool refuse_value(const Reader *reader, const cJSON *value, const char *cause) {
  return fail(reader->list->report, json_place(reader->text, value), "%s", cause);
}

// A number or a string as it is spelt in the file, unless it has escapes to undo.
static Span spelling(const Reader *reader, const cJSON *value) {
  Span place = json_place(reader->text, value);
  if (!cJSON_IsString(value))
    return place;
  Span inner = span_part(place, place.at + 1, place.end - 1),
       plain = span_of(NULL, value->valuestring);
  return span_size(inner) == span_size(plain) ? inner : plain;
}

static bool is_heap_value(const cJSON *value) {
  return cJSON_IsNumber(value) ||
         (cJSON_IsString(value) && !value->valuestring[strspn(value->valuestring, "0123456789")]);
}

static bool read_heaps(const Reader *reader, const cJSON *value, Position *position) {
  PositionList *list = reader->list;
  if (!cJSON_IsArray(value) || !value->child)
    return refuse_value(reader, value,
                        "not a position; write its heaps as an array, such as [1, 5, 7]");
  for (const cJSON *heap = value->child; heap; heap = heap->next) {
    if (!is_heap_value(heap))
      return refuse_value(reader, heap, "a heap must be a whole number");
    if (!add_heap(list, spelling(reader, heap), position))
      return false;
  }
  return true;
}

// What an object says.
typedef struct {
  const cJSON *heaps, *position, *label, *items;
  Terms terms;
} Members;

static bool is_saved(const cJSON *object) {
  return member(object, "schema");
}

static bool check_kind(const Reader *reader, const cJSON *object) {
  const cJSON *schema = member(object, "schema"), *kind = member(object, "kind");
  if (schema && !(cJSON_IsString(schema) && same(schema->valuestring, "marienbad/1")))
    return refuse_value(reader, schema, "an unknown schema; this version reads \"marienbad/1\"");
  if (kind && !(cJSON_IsString(kind) &&
                is_among(kind->valuestring, "explain sum board position collection")))
    return refuse_value(
        reader, kind,
        "only documents of the kinds explain, sum, board, position and collection list positions");
  if (kind && is_among(kind->valuestring, "sum board position") && !member(object, "position"))
    return refuse_value(reader, kind, "this kind needs a \"position\", such as \"kayles 1 11\"");
  return true;
}

static bool skip_key(const Reader *reader, const cJSON *value) {
  PositionList *list = reader->list;
  Span place = json_place(reader->text, value);
  const char *key = value->string;
  if (!is_among(slug_of(list->arena, key), REMARKS) && !is_label_header(list->arena, key) &&
      (!names_answer(list->arena, key) || names_other_terms(list->arena, key)))
    return fail(list->report, place,
                "does the key \"%s\" change the game, or is it a remark? A position has heaps, "
                "label, game, and rule or misere; call a remark \"note\"",
                key);
  note(list->report, place, "skipped the key \"%s\"", key);
  return true;
}

static const cJSON **slot_for(Members *members, const char *key) {
  static const char *const keys[] = {"heaps", "position", "label", "items"};
  const cJSON **slots[] = {&members->heaps, &members->position, &members->label, &members->items};
  int found = index_of(key, keys, COUNT_OF(keys));
  return found < 0 ? NULL : slots[found];
}

static bool read_json_term(const Reader *reader, const cJSON *value, Term term, Terms *terms) {
  if (cJSON_IsArray(value) || cJSON_IsObject(value))
    return refuse_value(reader, value,
                        "a rule or a game is one word, such as \"misere\" or \"kayles\"");
  return cJSON_IsNull(value) || read_term(reader->list, term, spelling(reader, value), terms);
}

// What the object leaves unsaid about the terms is taken from `outer`.
static bool read_members(const Reader *reader, const cJSON *object, Terms outer, Members *members) {
  Arena *arena = reader->list->arena;
  *members = (Members){.terms.rule = outer.rule};
  if (!check_kind(reader, object))
    return false;
  for (const cJSON *value = object->child; value; value = value->next) {
    const cJSON **slot = slot_for(members, slug_of(arena, value->string));
    Term term = term_named(arena, value->string);
    if (slot && *slot)
      return refuse_value(reader, value, "this key is given twice; keep one");
    if (slot)
      *slot = value;
    else if (term != NO_TERM && !read_json_term(reader, value, term, &members->terms))
      return false;
  }
  members->terms.has_rule |= outer.has_rule;
  if (!span_size(members->terms.game))
    members->terms.game = outer.game;
  if (!members->heaps && !members->position && !members->items)
    return refuse_value(reader, object,
                        "this object has no \"heaps\"; JSON is read as [[1, 5, 7], [3, 3]], [\"1 5 "
                        "7\", \"3 3\"] or [{\"label\": \"A\", \"heaps\": [1, 5, 7]}]");
  // A saved document of another game has its heaps, and also its position as it would be typed.
  if (!!members->heaps + !!members->position + !!members->items > 1 && !is_saved(object))
    return refuse_value(reader, object, "keep only one of \"heaps\", \"position\" and \"items\"");
  for (const cJSON *value = object->child; value && !is_saved(object); value = value->next)
    if (!slot_for(members, slug_of(arena, value->string)) && !same(value->string, "kind") &&
        term_named(arena, value->string) == NO_TERM && !skip_key(reader, value))
      return false;
  return true;
}

// As in {"name": "kayles", "heaps": [1, 11]}.
static bool check_remarks(const Reader *reader, const cJSON *object, const Members *members) {
  if (!cJSON_IsObject(object) || is_saved(object) || !reader->list->entries.count)
    return true;
  for (const cJSON *value = object->child; value; value = value->next) {
    if (!cJSON_IsString(value) || term_named(reader->list->arena, value->string) != NO_TERM)
      continue;
    Span words = spelling(reader, value);
    if (!(members->items ? check_title(reader->list, words)
                         : check_label(reader->list, words, members->terms)))
      return false;
  }
  return true;
}

static bool add_item(const Reader *reader, const cJSON *item, const Members *members) {
  PositionList *list = reader->list;
  const cJSON *heaps = members->position ? members->position : members->heaps;
  const cJSON *label = members->label;
  if (members->items || !heaps)
    return refuse_value(reader, members->items,
                        "\"items\" is one array of all the file's positions");
  bool labelled = label && (cJSON_IsString(label) || cJSON_IsNumber(label));
  if (label && !labelled && !cJSON_IsNull(label))
    return refuse_value(reader, label, "a label must be a string");
  const char *name = labelled ? span_copy(list->arena, spelling(reader, label)) : NULL;
  if (cJSON_IsString(heaps))
    return add_written_on_terms(list, spelling(reader, heaps), name, members->terms);
  Position position = {0};
  return read_heaps(reader, heaps, &position) &&
         add_heaps_on_terms(list, json_place(reader->text, item), name, position, members->terms);
}

static bool read_item(const Reader *reader, const cJSON *item, Terms outer) {
  Members members = {item, .terms = outer};
  return (!cJSON_IsObject(item) || read_members(reader, item, outer, &members)) &&
         add_item(reader, item, &members) && check_remarks(reader, item, &members);
}

static bool read_items(const Reader *reader, const cJSON *root) {
  Members members = {root, .terms.rule = reader->list->rule};
  if (cJSON_IsObject(root) && !read_members(reader, root, members.terms, &members))
    return false;
  const cJSON *items = cJSON_IsObject(root) ? members.items : root;
  if (!items || !cJSON_IsArray(items))
    return add_item(reader, root, &members) && check_remarks(reader, root, &members);
  if (items->child && is_heap_value(items->child))
    return read_item(reader, items, members.terms);
  for (const cJSON *item = items->child; item; item = item->next) {
    reader->list->report->context = json_place(reader->text, item); // for strings with escapes
    if (!read_item(reader, item, members.terms))
      return false;
  }
  return check_remarks(reader, root, &members);
}

bool read_json_list(Span text, PositionList *list) {
  Span context = list->report->context;
  cJSON *root = read_json(list->arena, text, "steps", list->report);
  bool done = root && read_items(&(Reader){list, text}, root);
  list->report->context = context;
  cJSON_Delete(root);
  return done;
}
