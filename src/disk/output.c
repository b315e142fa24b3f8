#include "disk/output.h"

#include "disk/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  const char *temporary, *target;
} Staged;

bool check_outputs(const Outputs *outputs, Inputs *inputs) {
  LIST(OutputFile) real = {0};
  SORT(inputs->real_paths, compare_strings);
  const char *folder = NULL, *real_folder = NULL; // of the last file, which the next often shares
  EACH (file, outputs->files) {
    if (!folder || !same(folder, path_folder(outputs->arena, file->path))) {
      folder = path_folder(outputs->arena, file->path);
      real_folder = path_real(outputs->arena, folder);
    }
    bool exists = is_file(file->path);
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
    if (same(a->path, b->path) && (a->size != b->size || memcmp(a->data, b->data, a->size) != 0))
      return fail(inputs->report, NOWHERE,
                  "two different outputs would be written to %s; rename one of them", a->path);
  }
  return true;
}

static bool has_content(const OutputFile *file) {
  FILE *stream = fopen(file->path, "rb");
  if (!stream)
    return false;
  char chunk[BUFSIZ];
  size_t matched = 0, size;
  while ((size = fread(chunk, 1, sizeof chunk, stream)) && size <= file->size - matched &&
         memcmp(chunk, file->data + matched, size) == 0)
    matched += size;
  fclose(stream);
  return !size && matched == file->size;
}

static bool write_and_close(int descriptor, const OutputFile *file) {
  if (descriptor < 0)
    return false;
  size_t done = 0;
  for (ssize_t size; done < file->size; done += (size_t)size)
    if ((size = write(descriptor, file->data + done, file->size - done)) < 0)
      break;
  return close(descriptor) == 0 && done == file->size;
}

static void make_folders(Arena *arena, const char *folder) {
  if (*folder && mkdir(folder, 0777) != 0 && errno == ENOENT) {
    make_folders(arena, path_folder(arena, folder));
    mkdir(folder, 0777);
  }
}

// Leaves `staged` empty when there is nothing to rename.
static bool stage(Arena *arena, const OutputFile *file, size_t number, Staged *staged) {
  struct stat old;
  bool exists = stat(file->path, &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) // a device or a pipe, such as /dev/stdout
    return write_and_close(open(file->path, O_WRONLY), file);
  if (exists && (size_t)old.st_size == file->size && has_content(file))
    return true;
  if (exists && access(file->path, W_OK) != 0)
    return false;
  const char *target = exists ? path_real(arena, file->path) : file->path;
  const char *folder = path_folder(arena, target);
  const char *name = arena_format(arena, ".marienbad-%ld-%zu.tmp", (long)getpid(), number);
  *staged = (Staged){path_join(arena, folder, name), target};
  int descriptor = open(staged->temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (descriptor < 0) {
    make_folders(arena, folder);
    unlink(staged->temporary); // left by a killed run that had our process id
    descriptor = open(staged->temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
  }
  if (exists && descriptor >= 0)
    fchmod(descriptor, old.st_mode & 0777);
  return write_and_close(descriptor, file);
}

bool write_outputs(const Outputs *outputs, Report *report) {
  size_t count = outputs->files.count;
  Staged *staged = NEW(outputs->arena, Staged, count);
  const char *failed = NULL;
  for (size_t i = 0; i < count && !failed; i++)
    if (!stage(outputs->arena, &outputs->files.items[i], i, &staged[i]))
      failed = outputs->files.items[i].path;
  for (size_t i = 0; i < count && !failed; i++)
    if (staged[i].temporary && rename(staged[i].temporary, staged[i].target) != 0)
      failed = outputs->files.items[i].path;
  if (!failed)
    return true;
  fail(report, NOWHERE, "cannot write %s: %s", failed, strerror(errno));
  for (size_t i = 0; i < count; i++)
    if (staged[i].temporary)
      unlink(staged[i].temporary);
  return false;
}
