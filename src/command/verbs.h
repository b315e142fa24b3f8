// The table of verbs.
#pragma once

#include "command/setting.h"

extern const VerbRow verbs[NUMBER_OF_VERBS];

// Runs any command but `build`.
bool run_verb(const Command *command, Setting *setting, Outcome *outcome);
