// From a parsed command to its document.
#pragma once

#include "command/setting.h"

// Runs any command but `build`.
bool run_verb(const Command *command, Setting *setting, Outcome *outcome);

// What `explore` shows for a text. NULL after an error.
const Document *explain_typed(const Command *base, Setting *setting, const char *text);
