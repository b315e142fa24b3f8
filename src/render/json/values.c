#include "render/json/values.h"

#include "base/text.h"

// cJSON would print a large number as a rounded double.
cJSON *json_integer(uint64_t value) {
  return cJSON_CreateRaw(decimal(value).digits);
}

cJSON *add_value(cJSON *object, const char *key, cJSON *value) {
  cJSON_AddItemToObjectCS(object, key, or_out_of_memory(value));
  return value;
}

cJSON *push_value(cJSON *array, cJSON *value) {
  cJSON_AddItemToArray(array, or_out_of_memory(value));
  return value;
}

void add_integer(cJSON *object, const char *key, uint64_t value) {
  add_value(object, key, json_integer(value));
}

void add_string(cJSON *object, const char *key, const char *text) {
  if (text)
    add_value(object, key, cJSON_CreateString(text));
}

void add_bool(cJSON *object, const char *key, bool value) {
  add_value(object, key, cJSON_CreateBool(value));
}

cJSON *add_array(cJSON *object, const char *key) {
  return add_value(object, key, cJSON_CreateArray());
}

void add_numbers(cJSON *object, const char *key, const Stones *numbers, size_t count) {
  Buffer text = {.arena = arena_new()};
  put_char(&text, '[');
  for (size_t i = 0; i < count; i++) {
    put(&text, i ? "," : "");
    put(&text, decimal(numbers[i]).digits);
  }
  put_char(&text, ']');
  add_value(object, key, cJSON_CreateRaw(text.data));
  arena_free(text.arena);
}

void add_heaps(cJSON *object, const char *key, Position position) {
  add_numbers(object, key, position.heaps, position.count);
}

void add_indexes(cJSON *object, const char *key, HeapList indexes) {
  cJSON *array = add_array(object, key);
  EACH (index, indexes)
    push_value(array, json_integer(*index + 1));
}

cJSON *as_text(cJSON *value) {
  char *text = or_out_of_memory(cJSON_PrintUnformatted(value));
  cJSON_Delete(value);
  value = cJSON_CreateRaw(text);
  cJSON_free(text);
  return value;
}
