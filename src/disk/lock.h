// Keeps two runs from writing into one folder at once.
#pragma once

#include "base/arena.h"

#include <signal.h>

typedef struct {
  LIST(int) descriptors;
  Strings new_folders;
  sigset_t former_mask;
} Lock;

// Waits for its turn at each of the folders, and makes those that are missing.
Lock lock_folders(Arena *arena, Strings folders);
// Removes the folders that were made in vain.
void unlock_folders(const Lock *lock);
