// Claims about every position, and nim products.
#pragma once

#include "engine/law.h"
#include "engine/trace.h"
#include "render/json/values.h"

void add_audit(Arena *arena, cJSON *object, const Audit *audit);
void add_law_case(Arena *arena, cJSON *object, const LawCase *example);
void add_product(cJSON *object, const Trace *trace);
void add_multiplication(cJSON *object, const Multiplication *multiplication);
