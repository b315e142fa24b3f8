// `define`: the names that a lesson gives to games. Each holds from its line to the lesson's end.
#pragma once

#include "command/options.h"

typedef struct {
  const char *name, *game; // the game as it would be typed
} Definition;
typedef LIST(Definition) Definitions;

bool is_definition(Span line);
bool read_definition(Arena *arena, Span line, Definitions *definitions, Report *report);
// The text with each name replaced by its game.
const char *with_definitions(Arena *arena, Definitions definitions, const char *text);
