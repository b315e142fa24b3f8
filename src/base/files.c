#include "base/files.h"

#include <string.h>

void add_output(Outputs *outputs, const char *path, const char *data, size_t size) {
  Arena *arena = outputs->arena;
  OutputFile file = {arena_copy(arena, path, strlen(path)), arena_copy(arena, data, size), size};
  PUSH(arena, outputs->files, file);
}
