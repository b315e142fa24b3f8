// Strict reading of JSON, with a place for every value.
#pragma once

#include "base/report.h"

#include <cJSON.h>

// NULL after an error; otherwise free it with cJSON_Delete. Arrays under the key `ignored` are
// read as empty, which keeps a large saved document cheap; it may be NULL.
cJSON *read_json(Arena *arena, Span text, const char *ignored, Report *report);

// Where a value starts. For a number, the span is exactly its spelling, which cJSON would round.
Span json_place(Span text, const cJSON *value);

// The tree as one line in the arena. Deletes the tree.
const char *json_line(Arena *arena, cJSON *tree);
