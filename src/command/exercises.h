#pragma once

#include "command/setting.h"

bool run_exercises(const Command *command, Setting *setting, Outcome *outcome);

// One round of practice. `seed` replaces the command's own, unless it is NULL.
bool choose_practice(const Command *command, Setting *setting, const char *seed,
                     Variants *variants);
// The position of a lesson's `draw`, whose options are those of `exercises`. NULL after an error.
const Exercise *draw_own_position(const Command *command, Setting *setting);
