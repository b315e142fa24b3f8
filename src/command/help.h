#pragma once

#include "command/options.h"

// Of the command's verb if it names one, and otherwise of the program.
const char *help_text(Arena *arena, const Command *command);
