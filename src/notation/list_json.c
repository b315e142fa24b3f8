// Positions in JSON: an array of them, or a document that the program saved.
#include "notation/list_json.h"
#include "base/json.h"

#include <string.h>

typedef struct {
  PositionList *list;
  Span text;
} Reader;

static const cJSON *member(const cJSON *object, const char *key) {
  return cJSON_GetObjectItemCaseSensitive(object, key);
}

static bool refuse(const Reader *reader, const cJSON *value, const char *cause) {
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

static bool is_heap(const cJSON *value) {
  return cJSON_IsNumber(value) ||
         (cJSON_IsString(value) && !value->valuestring[strspn(value->valuestring, "0123456789")]);
}

static bool read_heaps(const Reader *reader, const cJSON *value, Position *position) {
  PositionList *list = reader->list;
  if (!cJSON_IsArray(value) || !value->child)
    return refuse(reader, value, "not a position; write its heaps as an array, such as [1, 5, 7]");
  for (const cJSON *heap = value->child; heap; heap = heap->next) {
    if (!is_heap(heap))
      return refuse(reader, heap, "a heap must be a whole number");
    if (!add_heap(list, spelling(reader, heap), position))
      return false;
  }
  return true;
}

static bool check_keys(const Reader *reader, const cJSON *object) {
  const cJSON *schema = member(object, "schema"), *kind = member(object, "kind");
  if (schema && !(cJSON_IsString(schema) && same(schema->valuestring, "marienbad/1")))
    return refuse(reader, schema, "an unknown schema; this version reads \"marienbad/1\"");
  if (kind &&
      !(cJSON_IsString(kind) && is_among(kind->valuestring, "explain sum board collection")))
    return refuse(reader, kind,
                  "only documents of the kinds explain, sum, board and collection list positions");
  for (const cJSON *value = object->child; value; value = value->next) {
    bool known = is_among(value->string, "heaps rule label items");
    if (known && member(object, value->string) != value)
      return refuse(reader, value, "this key is given twice; keep one");
    if (!known && !schema && !kind && (member(object, "heaps") || member(object, "items")))
      warn(reader->list->report, json_place(reader->text, value),
           "skipped the key \"%s\"; a position has heaps, label and rule", value->string);
  }
  return true;
}

static bool read_item(const Reader *reader, const cJSON *item) {
  Position position = {.rule = reader->list->rule};
  const cJSON *heaps = item, *rule = NULL, *label = NULL;
  if (cJSON_IsObject(item)) {
    // A saved document of another game has its position as it would be typed.
    heaps = member(item, member(item, "schema") && member(item, "position") ? "position" : "heaps");
    rule = member(item, "rule");
    label = member(item, "label");
    if (!check_keys(reader, item))
      return false;
    if (!heaps)
      return refuse(reader, item,
                    "this object has no \"heaps\"; JSON is read as [[1, 5, 7], [3, 3]], [\"1 5 "
                    "7\", \"3 3\"] or [{\"label\": \"A\", \"heaps\": [1, 5, 7]}]");
  }
  if (rule && !cJSON_IsNull(rule)) {
    if (!cJSON_IsString(rule) || !is_among(rule->valuestring, "normal misere"))
      return refuse(reader, rule, "the rule must be \"normal\" or \"misere\"");
    position.rule = same(rule->valuestring, "misere") ? RULE_MISERE : RULE_NORMAL;
  }
  bool labelled = label && (cJSON_IsString(label) || cJSON_IsNumber(label));
  if (label && !labelled && !cJSON_IsNull(label))
    return refuse(reader, label, "a label must be a string");
  const char *name = labelled ? span_copy(reader->list->arena, spelling(reader, label)) : NULL;
  if (cJSON_IsString(heaps))
    return add_written_entry(reader->list, spelling(reader, heaps), name, position.rule);
  return read_heaps(reader, heaps, &position) &&
         add_entry(reader->list, json_place(reader->text, item), name, position);
}

static bool read_items(const Reader *reader, const cJSON *root) {
  const cJSON *items = cJSON_IsObject(root) ? member(root, "items") : root;
  if (items && items != root && !check_keys(reader, root))
    return false;
  if (!items || !cJSON_IsArray(items))
    return read_item(reader, root);
  if (items->child && is_heap(items->child))
    return read_item(reader, items);
  for (const cJSON *item = items->child; item; item = item->next) {
    reader->list->report->context = json_place(reader->text, item); // for strings with escapes
    if (!read_item(reader, item))
      return false;
  }
  return true;
}

bool read_json_list(Span text, PositionList *list) {
  Span context = list->report->context;
  cJSON *root = read_json(list->arena, text, "steps", list->report);
  bool done = root && read_items(&(Reader){list, text}, root);
  list->report->context = context;
  cJSON_Delete(root);
  return done;
}
