// The values that JSON documents are made of. Heaps and indexes are written counting from 1.
#pragma once

#include "engine/trace.h"

#include <cJSON.h>

cJSON *json_integer(uint64_t value);
cJSON *add_value(cJSON *object, const char *key, cJSON *value);
cJSON *push_value(cJSON *array, cJSON *value);
void add_integer(cJSON *object, const char *key, uint64_t value);
void add_string(cJSON *object, const char *key, const char *text);
void add_bool(cJSON *object, const char *key, bool value);
cJSON *add_array(cJSON *object, const char *key);
void add_heaps(cJSON *object, const char *key, Position position);
void add_indexes(cJSON *object, const char *key, HeapList indexes);
void add_numbers(cJSON *object, const char *key, const Stones *numbers, size_t count);
// Some lists have a hundred thousand entries, and cJSON takes 100 bytes for each value. So what is
// finished can go on as text.
cJSON *as_text(cJSON *value);
