#include "base/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *path_join(Arena *arena, const char *folder, const char *name) {
  return arena_format(arena, "%s%s%s", folder, *folder && !ends_with(folder, "/") ? "/" : "", name);
}

const char *path_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path) {
  size_t size = (size_t)(path_name(path) - path);
  return arena_copy(arena, path, size > 1 ? size - 1 : size);
}

const char *path_without_extension(Arena *arena, const char *path) {
  const char *dot = strrchr(path_name(path), '.');
  return dot ? arena_copy(arena, path, (size_t)(dot - path)) : path;
}

const char *path_extension(Arena *arena, const char *path) {
  const char *dot = strrchr(path_name(path), '.');
  Buffer extension = {.arena = arena};
  for (const char *at = dot ? dot + 1 : ""; *at;)
    put_rune(&extension, lower_case(next_rune(&at)));
  return buffer_text(&extension);
}

const char *path_tidy(Arena *arena, const char *path) {
  if (*path == '/')
    return NULL;
  const char *tidy = "";
  for (size_t size; *path; path += size + (path[size] == '/')) {
    size = strcspn(path, "/");
    const char *part = arena_copy(arena, path, size);
    if (same(part, "..") && !*tidy)
      return NULL;
    if (same(part, ".."))
      tidy = path_folder(arena, tidy);
    else if (size && !same(part, "."))
      tidy = path_join(arena, tidy, part);
  }
  return tidy;
}

const char *path_to_top(Arena *arena, const char *path) {
  Buffer up = {.arena = arena};
  for (; (path = strchr(path, '/')); path++)
    put(&up, "../");
  return buffer_text(&up);
}

const char *url_encode(Arena *arena, const char *text, const char *also_keep) {
  Buffer url = {.arena = arena};
  for (; *text; text++) {
    bool alphanumeric = is_digit(*text) || ((*text & 0x80) == 0 && is_letter((Rune)*text));
    if (alphanumeric || strchr("-_./", *text) || strchr(also_keep, *text))
      put_char(&url, *text);
    else
      put_format(&url, "%%%02X", (unsigned char)*text);
  }
  return buffer_text(&url);
}

const char *url_decode(Arena *arena, const char *url) {
  Buffer text = {.arena = arena};
  for (; *url; url++) {
    if (*url == '%' && isxdigit((unsigned char)url[1]) && isxdigit((unsigned char)url[2])) {
      put_char(&text, (char)strtol((char[]){url[1], url[2], '\0'}, NULL, 16));
      url += 2;
    } else {
      put_char(&text, *url);
    }
  }
  return buffer_text(&text);
}
