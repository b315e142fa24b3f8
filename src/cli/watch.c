// --watch. It polls, which works alike on every system and on network drives.
#include "base/random.h"
#include "cli/cli.h"
#include "disk/disk.h"
#include "disk/input.h"
#include "disk/record.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum {
  POLL_MS = 200,
  SETTLE_MS = 50,     // for an editor to finish saving, and for the file system's clock to tick
  MOST_NAMES = 20000, // a lone lesson may lie in a home folder
};

static volatile sig_atomic_t must_stop;

static void interrupt(int signal) {
  (void)signal;
  must_stop = true;
}

static void pause_for(long milliseconds) {
  nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
}

static int64_t nanoseconds(struct timespec time) {
  return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

static int64_t now(void) {
  struct timespec time;
  clock_gettime(CLOCK_REALTIME, &time);
  return nanoseconds(time);
}

// 0 for a file that is not there.
static int64_t changed_at(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? nanoseconds(status.st_ctim) : 0;
}

// Where a new lesson, picture or template may appear.
static Strings watched_folders(Arena *arena, const Command *command) {
  Strings folders = {0};
  EACH (source, command->operands)
    PUSH(arena, folders,
         path_real(arena, is_folder(*source) ? *source : path_folder(arena, *source)));
  if (command->options[OPTION_TEMPLATES])
    PUSH(arena, folders, path_real(arena, command->options[OPTION_TEMPLATES]));
  if (command->options[OPTION_ROOT])
    PUSH(arena, folders, path_real(arena, command->options[OPTION_ROOT]));
  return folders;
}

// A hash of the names alone, so that a log that grows beside a lesson starts no build. The nearest
// folders come first. Hidden files, editors' backups and built sites are passed over.
static uint64_t hash_of_names(const Command *command) {
  Arena *arena = arena_new();
  Strings folders = watched_folders(arena, command);
  const char *output = command->options[OPTION_OUTPUT];
  output = output ? path_real(arena, output) : "";
  uint64_t hash = 0;
  for (size_t i = 0, names = 0; i < folders.count && names < MOST_NAMES; i++) {
    DIR *listing = opendir(folders.items[i]);
    for (const struct dirent *entry; listing && (entry = readdir(listing)); names++) {
      const char *path = path_join(arena, folders.items[i], entry->d_name);
      struct stat status;
      if (*entry->d_name == '.' || ends_with(path, "~") || same(path, output))
        continue;
      hash += hash_bytes(path, strlen(path));
      if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode) &&
          !is_file(path_join(arena, path, RECORD_NAME)))
        PUSH(arena, folders, path);
    }
    if (listing)
      closedir(listing);
  }
  arena_free(arena);
  return hash;
}

// A file that was saved while the build ran counts as changed.
static void await_change(Arena *arena, const Command *command, Strings files, uint64_t names,
                         int64_t start) {
  int64_t *times = NEW(arena, int64_t, files.count);
  for (size_t i = 0; i < files.count; i++) {
    times[i] = changed_at(files.items[i]);
    if (times[i] >= start && times[i] <= now())
      return;
  }
  while (!must_stop && hash_of_names(command) == names) {
    for (size_t i = 0; i < files.count; i++)
      if (changed_at(files.items[i]) != times[i])
        return;
    pause_for(POLL_MS);
  }
}

Status watch(const Command *command, Run *run, Strings words, const char *seed) {
  struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
  for (bool is_first = true; !must_stop; is_first = false) {
    int64_t start = now();
    pause_for(SETTLE_MS);
    uint64_t names = hash_of_names(command);
    Arena *arena = arena_new();
    const Job *job = run(arena, words, seed);
    Status status = status_of(job);
    Strings files = ((const Inputs *)job->host->files)->real_paths;
    if (is_first && !files.count) { // the mistake is in the command line, and no edit will mend it
      arena_free(arena);
      return status;
    }
    if (!must_stop)
      fprintf(stderr, "marienbad: %s %s; watching for changes, until Ctrl-C\n",
              status == STATUS_DONE ? "built" : "could not build",
              printable(arena, job->path ? job->path : "-", false));
    await_change(arena, command, files, names, start);
    arena_free(arena);
  }
  return STATUS_DONE;
}
