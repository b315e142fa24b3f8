// One name can be spelt in two ways: macOS stores "č" as a letter and an accent, and a keyboard
// types it as one character.
#pragma once

#include "base/path.h"

// The spelling by which names are compared: Unicode's NFC.
const char *composed(Arena *arena, const char *name);
// A relative name as the disk spells it, starting from `folder`. What is not there stays as it is.
const char *spelt_as_on_disk(Arena *arena, const char *folder, const char *name);
