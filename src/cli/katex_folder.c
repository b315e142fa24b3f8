// Where npm and the systems' packages put KaTeX.
#include "base/path.h"
#include "cli/cli.h"
#include "disk/disk.h"

#include <stdlib.h>
#include <string.h>

#define IN_PREFIX "lib/node_modules/katex/dist"

static void add_each(Arena *arena, Strings *folders, const char *variable, const char *inner) {
  for (const char *at = getenv(variable); at && *(at += strspn(at, ":")); at += strcspn(at, ":"))
    PUSH(arena, *folders, path_join(arena, arena_copy(arena, at, strcspn(at, ":")), inner));
}

// What the user has installed comes before the system's.
const char *find_katex(Arena *arena) {
  Strings folders = {0};
  PUSH(arena, folders, "node_modules/katex/dist");
  add_each(arena, &folders, "NODE_PATH", "katex/dist");
  add_each(arena, &folders, "npm_config_prefix", IN_PREFIX);
  add_each(arena, &folders, "PATH", "../" IN_PREFIX); // npm -g, also under nvm, Homebrew and conda
  EACH_WORD (folder, "/usr/share/javascript/katex /usr/share/nodejs/katex/dist /usr/share/katex")
    PUSH(arena, folders, arena_copy(arena, folder.at, folder.size));
  EACH (folder, folders)
    if (is_file(path_join(arena, *folder, "katex.min.js")))
      return *folder;
  return NULL;
}
