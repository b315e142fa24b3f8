#include "render/json_values.h"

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

void add_heaps(cJSON *object, const char *key, Position position) {
  cJSON *array = add_array(object, key);
  for (size_t i = 0; i < position.count; i++)
    push_value(array, json_integer(position.heaps[i]));
}

void add_indexes(cJSON *object, const char *key, HeapList indexes) {
  cJSON *array = add_array(object, key);
  EACH (index, indexes)
    push_value(array, json_integer(*index + 1));
}

cJSON *with_move(cJSON *object, Move move) {
  add_integer(object, "heap", move.heap + 1);
  add_integer(object, "from", move.from);
  add_integer(object, "to", move.to);
  if (move.to < move.from)
    add_integer(object, "take", move.from - move.to);
  return object;
}

void add_moves(cJSON *object, const char *key, Moves moves) {
  cJSON *array = add_array(object, key);
  EACH (move, moves)
    push_value(array, with_move(cJSON_CreateObject(), *move));
}

void add_position(cJSON *object, Position position) {
  add_string(object, "rule", rule_name(position.rule));
  add_heaps(object, "heaps", position);
}

void add_answer(cJSON *object, const Trace *trace) {
  add_integer(object, "nim_sum", trace->pairing->sum);
  add_string(object, "winner", player_name(trace->winner));
  add_moves(object, "winning_moves", trace->winning_moves);
}
