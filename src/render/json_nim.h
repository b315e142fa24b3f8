// The facts of Nim's traces.
#pragma once

#include "render/json_values.h"

void add_nim_facts(Arena *arena, cJSON *object, const Trace *trace, const Step *step);
void add_nim_game(cJSON *object, const Trace *trace);
void add_tree_nodes(cJSON *object, const Trace *trace);
