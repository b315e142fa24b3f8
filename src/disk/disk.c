#include "disk/disk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_real(Arena *arena, const char *path) {
  char *real = realpath(*path ? path : ".", NULL);
  if (!real && *path && !same(path, "/"))
    return path_join(arena, path_real(arena, path_folder(arena, path)), path_name(path));
  const char *copy = real ? arena_copy(arena, real, strlen(real)) : path;
  free(real);
  return copy;
}

bool path_is_within(Arena *arena, const char *path, const char *folder) {
  return starts_with(path_join(arena, path_real(arena, path), ""),
                     path_join(arena, path_real(arena, folder), ""));
}

bool is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_file(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_taken(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0;
}

Strings names_in(Arena *arena, const char *folder) {
  Strings names = {0};
  DIR *listing = opendir(*folder ? folder : ".");
  if (!listing)
    return names;
  for (const struct dirent *entry; (entry = readdir(listing));)
    if (!same(entry->d_name, ".") && !same(entry->d_name, ".."))
      PUSH(arena, names, arena_copy(arena, entry->d_name, strlen(entry->d_name)));
  closedir(listing);
  return names;
}

void make_folders(Arena *arena, const char *folder, Strings *made) {
  if (!*folder)
    return;
  int result = mkdir(folder, 0777);
  if (result != 0 && errno == ENOENT) {
    make_folders(arena, path_folder(arena, folder), made);
    result = mkdir(folder, 0777);
  }
  if (result == 0)
    PUSH(arena, *made, folder);
}

void remove_empty_folders(Strings folders) {
  while (folders.count)
    rmdir(folders.items[--folders.count]);
}
