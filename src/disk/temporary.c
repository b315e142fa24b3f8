#include "disk/temporary.h"

#include "disk/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PREFIX ".marienbad-"
#define SUFFIX ".tmp"
enum { LONGEST_WAIT = 3600 }; // in seconds

const char *temporary_name(Arena *arena, size_t number) {
  return arena_format(arena, PREFIX "%ld-%zu" SUFFIX, (long)getpid(), number);
}

// The id of a killed process may be in use again, as it is in each run of a container.
static bool is_abandoned(const char *path) {
  const char *name = path_name(path);
  struct stat status;
  if (!starts_with(name, PREFIX) || !ends_with(name, SUFFIX) || lstat(path, &status) != 0)
    return false;
  pid_t writer = (pid_t)strtol(name + strlen(PREFIX), NULL, 10);
  if (writer <= 0)
    return false;
  bool has_ended = getpgid(writer) < 0 && errno == ESRCH;
  return has_ended || writer == getpid() || time(NULL) - status.st_mtime > LONGEST_WAIT;
}

static bool is_true_folder(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// Returns whether it removed anything from the folder.
static bool sweep(Arena *arena, const char *folder, bool descends) {
  bool has_removed = false;
  Strings names = names_in(arena, folder);
  EACH (name, names) {
    const char *path = path_join(arena, folder, *name);
    if (is_abandoned(path))
      has_removed |= unlink(path) == 0;
    else if (descends && is_true_folder(path) && sweep(arena, path, true))
      has_removed |= rmdir(path) == 0;
  }
  return has_removed;
}

void sweep_folder(Arena *arena, const char *folder) {
  sweep(arena, folder, false);
}

void sweep_tree(Arena *arena, const char *folder) {
  sweep(arena, folder, true);
}
