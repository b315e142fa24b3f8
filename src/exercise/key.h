// The lecturer's key: a marking table for each variant, then the worked solutions.
#pragma once

#include "narrate/narrator.h"

Document *narrate_key(Arena *arena, const NarratorOptions *options, Variants variants,
                      Recipe recipe);
void tell_recipe(Narrator *n, Recipe recipe);
void add_marking_table(Narrator *n, Exercises exercises);
