// The facts of the other games' traces.
#pragma once

#include "doc/document.h"
#include "render/json_values.h"

void add_game_fields(Arena *arena, cJSON *object, DocumentKind kind, const GameTrace *trace);
void add_game_facts(Arena *arena, cJSON *object, const GameTrace *trace, const GameStep *step);
// `heaps`, `games` and `rule`; and the `values`, `nim_sum`, `winner` and `winning_moves`.
void add_sum(cJSON *object, const Setup *sum);
void add_sum_answer(cJSON *object, const GameTrace *trace);
cJSON *heap_move_json(HeapMove move);
