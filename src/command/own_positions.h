// The lecturer's own positions as exercises.
#pragma once

#include "command/setting.h"

// From the operands or from --from.
bool pose_own_positions(const Command *command, Setting *setting, Asks asks, Exercises *exercises);
// False, with the reason, unless the game can be set as an exercise under its rule.
bool suits_exercises(Position position, Span place, Report *report);
