#include "disk/spelling.h"

#include "disk/disk.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool is_ascii(const char *text) {
  while (*text && !(*text & 0x80))
    text++;
  return !*text;
}

const char *composed(Arena *arena, const char *name) {
  char *normal = is_ascii(name) ? NULL : (char *)utf8proc_NFC((const utf8proc_uint8_t *)name);
  if (normal)
    name = arena_copy(arena, normal, strlen(normal));
  free(normal);
  return name;
}

static const char *entry_like(Arena *arena, const char *folder, const char *name) {
  if (is_ascii(name) || is_taken(path_join(arena, folder, name)))
    return name;
  Arena *scratch = arena_new();
  const char *wanted = composed(scratch, name);
  Strings entries = names_in(scratch, folder);
  SORT(entries, compare_strings);
  EACH (entry, entries)
    if (same(composed(scratch, *entry), wanted)) {
      name = arena_copy(arena, *entry, strlen(*entry));
      break;
    }
  arena_free(scratch);
  return name;
}

const char *spelt_as_on_disk(Arena *arena, const char *folder, const char *name) {
  if (is_ascii(name))
    return name;
  Buffer spelt = {.arena = arena};
  while (*name && spelt.size < PATH_MAX) {
    size_t size = strcspn(name, "/");
    const char *parent = path_join(arena, folder, buffer_text(&spelt));
    put(&spelt, entry_like(arena, parent, arena_copy(arena, name, size)));
    size_t slashes = strspn(name + size, "/");
    put_bytes(&spelt, name + size, slashes);
    name += size + slashes;
  }
  put(&spelt, name);
  return buffer_text(&spelt);
}
