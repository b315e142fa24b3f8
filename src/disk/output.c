#include "disk/output.h"

#include "disk/content.h"
#include "disk/disk.h"
#include "disk/interrupts.h"
#include "disk/parallel.h"
#include "disk/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, SMALLEST_SHARE = 100 };

typedef struct {
  const OutputFile *file;
  const char *temporary, *target;
  bool replaces;
  mode_t mode; // of the file that it replaces
  int error;
} Staged;

// What is to be renamed if all goes well, and removed otherwise.
typedef struct {
  Arena *arena;
  LIST(Staged) files;
  Strings new_folders;
  const char *last_folder;
} Stage;

bool check_outputs(const Outputs *outputs, Inputs *inputs) {
  LIST(OutputFile) real = {0};
  SORT(inputs->real_paths, compare_strings);
  const char *folder = NULL, *real_folder = NULL; // of the last file, which the next often shares
  EACH (file, outputs->files) {
    if (!folder || !same(folder, path_folder(outputs->arena, file->path))) {
      folder = path_folder(outputs->arena, file->path);
      real_folder = path_real(outputs->arena, folder);
    }
    bool exists = !file->is_new && is_file(file->path);
    OutputFile resolved = *file;
    resolved.path = exists ? path_real(outputs->arena, file->path)
                           : path_join(outputs->arena, real_folder, path_name(file->path));
    if (inputs->real_paths.count && exists &&
        bsearch(&resolved, inputs->real_paths.items, inputs->real_paths.count, sizeof(char *),
                compare_strings))
      return fail(inputs->report, NOWHERE,
                  "%s is an input and will not be written over; choose another output", file->path);
    PUSH(outputs->arena, real, resolved);
  }
  SORT(real, compare_strings);
  for (size_t i = 1; i < real.count; i++) {
    const OutputFile *a = &real.items[i - 1], *b = &real.items[i];
    if (same(a->path, b->path) && !has_same_content(a, b))
      return fail(inputs->report, NOWHERE,
                  "two different outputs would be written to %s; rename one of them", a->path);
  }
  return true;
}

static bool write_and_close(int descriptor, const OutputFile *file) {
  if (descriptor < 0)
    return false;
  if (write_content(descriptor, file))
    return close(descriptor) == 0;
  int cause = errno;
  close(descriptor);
  errno = cause;
  return false;
}

// Where a link leads, even if nothing is there yet.
static const char *link_target(Arena *arena, const char *path) {
  char target[PATH_MAX];
  ssize_t size;
  for (int i = 0; i < MOST_LINKS && (size = readlink(path, target, sizeof target)) > 0; i++)
    path = path_join(arena, *target == '/' ? "" : path_folder(arena, path),
                     arena_copy(arena, target, (size_t)size));
  return path;
}

// A device or a pipe, such as /dev/stdout, is only noted: it cannot be renamed.
static bool stage_file(Stage *stage, const OutputFile *file, bool *is_stream) {
  Arena *arena = stage->arena;
  struct stat old;
  bool exists = !file->is_new && lstat(file->path, &old) == 0;
  bool is_link = exists && S_ISLNK(old.st_mode);
  if (is_link && !(exists = stat(file->path, &old) == 0) && errno != ENOENT)
    return false;
  *is_stream = exists && !S_ISREG(old.st_mode);
  if (*is_stream ||
      (exists && has_same_content(file, &(OutputFile){.size = (size_t)old.st_size, file->path})))
    return true;
  if (exists && access(file->path, W_OK) != 0)
    return false;
  const char *target = is_link ? link_target(arena, file->path) : file->path;
  const char *folder = path_folder(arena, target);
  const char *temporary = path_join(arena, folder, temporary_name(arena, stage->files.count));
  PUSH(arena, stage->files,
       (Staged){file, temporary, target, exists, exists ? old.st_mode & 0777 : 0});
  if (!exists && !(stage->last_folder && same(folder, stage->last_folder)))
    make_folders(arena, stage->last_folder = folder, &stage->new_folders);
  return true;
}

static bool write_temporary(void *files, size_t index) {
  Staged *staged = (Staged *)files + index;
  int descriptor = open(staged->temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (descriptor < 0) {
    unlink(staged->temporary); // left by a killed run that had our process id
    descriptor = open(staged->temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
  }
  if (staged->replaces && descriptor >= 0)
    fchmod(descriptor, staged->mode);
  if (!write_and_close(descriptor, staged->file))
    staged->error = errno ? errno : EIO;
  else if (is_interrupted())
    staged->error = EINTR;
  return !staged->error;
}

static void clear_stage(const Stage *stage) {
  EACH (file, stage->files)
    unlink(file->temporary);
  remove_empty_folders(stage->new_folders);
}

static bool cannot_write(Report *report, const char *path) {
  return fail(report, NOWHERE, "cannot write %s: %s", path, strerror(errno));
}

bool write_outputs(const Outputs *outputs, Report *report) {
  Stage stage = {outputs->arena};
  Outputs streams = {outputs->arena};
  sigset_t former_mask = hold_interrupts();
  bool is_sound = true;
  EACH (file, outputs->files) {
    bool is_stream = false;
    if (is_sound && !stage_file(&stage, file, &is_stream))
      is_sound = cannot_write(report, file->path);
    if (is_stream && is_folder(file->path)) {
      errno = EISDIR;
      is_sound = cannot_write(report, file->path);
    } else if (is_stream) {
      PUSH(streams.arena, streams.files, *file);
    }
  }
  if (is_sound)
    in_parallel(stage.files.count, threads_for(stage.files.count, SMALLEST_SHARE), write_temporary,
                stage.files.items);
  EACH (staged, stage.files)
    if (is_sound && (errno = staged->error))
      is_sound = cannot_write(report, staged->file->path);
  EACH (staged, stage.files)
    if (is_sound && rename(staged->temporary, staged->target) != 0)
      is_sound = cannot_write(report, staged->file->path);
  if (!is_sound)
    clear_stage(&stage);
  pthread_sigmask(SIG_SETMASK, &former_mask, NULL);
  EACH (file, streams.files) // last, as a pipe may wait for its reader until an interrupt
    if (is_sound && !write_and_close(open(file->path, O_WRONLY), file))
      is_sound = cannot_write(report, file->path);
  return is_sound;
}
