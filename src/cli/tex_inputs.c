#include "cli/tex_inputs.h"

#include "base/files.h"
#include "disk/disk.h"
#include "disk/input.h"
#include "disk/program.h"

#include <string.h>

// The folders in which TeX looks for its packages and fonts.
static Strings tex_trees(Arena *arena) {
  static const char *const words[] = {
      "kpsewhich", "-progname=pdflatex",
      "-expand-braces=$TEXMF:$TEXINPUTS:$VARTEXFONTS:$OSFONTDIR:$TEXMFVAR", NULL};
  Buffer answer = {.arena = arena};
  run_filter(words, &(OutputFile){.data = "\n", .size = 1}, &answer);
  Strings trees = {0};
  for (const char *at = buffer_text(&answer); *(at += strspn(at, ":!\n"));) {
    size_t size = strcspn(at, ":\n");
    if (*at == '/' && size > strspn(at, "/"))
      PUSH(arena, trees, path_tidy(arena, arena_copy(arena, at + 1, size - 1)));
    at += size;
  }
  return trees;
}

// By name, since a system may link its fonts into a tree.
static bool is_texs_own(Arena *arena, const char *path, Strings trees) {
  const char *tidy = *path == '/' ? path_tidy(arena, path + strspn(path, "/")) : NULL;
  EACH (tree, trees)
    if (tidy && *tree && starts_with(tidy, path_join(arena, *tree, "")))
      return true;
  return same(path_name(path), "texmf.cnf");
}

const char *foreign_tex_input(Arena *arena, const char *folder) {
  Buffer list = {.arena = arena};
  read_own_file(path_join(arena, folder, "document.fls"), &list);
  Strings trees = tex_trees(arena);
  for (Span rest = span_of(NULL, buffer_text(&list)), line; take_line(&rest, &line);) {
    if (!skip_text(&line, "INPUT "))
      continue;
    const char *path = span_copy(arena, line);
    if (!is_texs_own(arena, path, trees) &&
        !path_is_within(arena, *path == '/' ? path : path_join(arena, folder, path), folder))
      return path;
  }
  return NULL;
}
