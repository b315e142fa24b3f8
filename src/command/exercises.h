#pragma once

#include "command/setting.h"

bool run_exercises(const Command *command, Setting *setting, Outcome *outcome);
