// Who gets a sheet or an exam, and how to get the same ones again.
#pragma once

#include "command/setting.h"

// The groups of --variants or the students of --roster, with no exercises yet.
bool read_variants(const Command *command, Setting *setting, Variants *variants);

const char *fresh_seed(Arena *arena);
void note_seed(Report *report, const char *seed);
// The command as a shell takes it, without the options that only say where the output goes.
Recipe recipe_of(Arena *arena, const Command *command, const char *seed);
