// The files in which outputs wait to be renamed. A killed run leaves them behind, and they may hold
// what has since been withdrawn.
#pragma once

#include "base/arena.h"

const char *temporary_name(Arena *arena, size_t number);

// These remove those that no run is writing. Call them before this run writes its own.
void sweep_folder(Arena *arena, const char *folder);
// With all folders below it, without following links. A folder that held nothing else goes too.
void sweep_tree(Arena *arena, const char *folder);
