// The lecturer's own positions as exercises.
#pragma once

#include "command/setting.h"

// From the operands or from --from.
bool pose_own_positions(const Command *command, Setting *setting, Asks asks, Exercises *exercises);
