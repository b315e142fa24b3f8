// The names that a lesson gives to games by `define`, and to positions by `draw`. Each holds from
// its line to the lesson's end.
#pragma once

#include "command/options.h"
#include "doc/sheets.h"

typedef struct {
  const char *name, *text; // what it stands for, as that would be typed
  const Exercise *drawn;   // NULL for a game
} Definition;
typedef LIST(Definition) Definitions;

bool starts_with_word(Span line, const char *word);
// Whether one more thing, a "game" or a "position", can have the name.
bool check_new_name(Arena *arena, const char *name, const char *thing, Definitions definitions,
                    Report *report);
bool read_definition(Arena *arena, Span line, Definitions *definitions, Report *report);
// The text with each name replaced. `drawn`, unless it is NULL, gets the positions among them.
const char *with_definitions(Arena *arena, Definitions definitions, const char *text,
                             Exercises *drawn);
