// Ctrl-C and its kin, held back until there is nothing left to tidy up.
#pragma once

#include <signal.h>
#include <stdbool.h>

// Returns the mask to restore.
sigset_t hold_interrupts(void);
// Whether one is waiting.
bool is_interrupted(void);
