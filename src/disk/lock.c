#include "disk/lock.h"

#include "disk/disk.h"
#include "disk/interrupts.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

// The lock is on the folder itself, so a killed run leaves nothing behind. Where a file system has
// no locks, the run goes on without.
Lock lock_folders(Arena *arena, Strings folders) {
  Lock lock = {0};
  Strings real = {0};
  EACH (folder, folders) {
    make_folders(arena, *folder, &lock.new_folders);
    PUSH(arena, real, path_real(arena, *folder));
  }
  SORT(real, compare_strings); // all runs take them in one order
  EACH (folder, real) {
    if (folder > real.items && same(*folder, folder[-1]))
      continue;
    int descriptor = open(*folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
      continue;
    flock(descriptor, LOCK_EX);
    PUSH(arena, lock.descriptors, descriptor);
  }
  if (lock.new_folders.count)
    lock.former_mask = hold_interrupts();
  return lock;
}

void unlock_folders(const Lock *lock) {
  remove_empty_folders(lock->new_folders);
  EACH (descriptor, lock->descriptors)
    close(*descriptor);
  if (lock->new_folders.count)
    pthread_sigmask(SIG_SETMASK, &lock->former_mask, NULL);
}
