#include "render/latex/katex.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// A line may use the commands of others.
void define_katex_commands(Buffer *definitions, Templates *templates, const char *tex) {
  Arena *arena = definitions->arena;
  for (const char *at = tex; (at = strchr(at, '\\')) && at[1]; at += 2) {
    bool is_environment = starts_with(at, "\\begin{");
    const char *name = at + (is_environment ? strlen("\\begin{") : 1);
    int size = (int)strspn(name, is_environment ? LETTERS "*" : LETTERS);
    const char *line = size ? strstr(find_template(templates, "katex.tex").at,
                                     arena_format(arena, "\n\\nimdef{%.*s}", size, name))
                            : NULL;
    line = line ? arena_copy(arena, line + 1, strcspn(line + 1, "\n") + 1) : NULL;
    if (!line || strstr(buffer_text(definitions), line))
      continue;
    put(definitions, line);
    define_katex_commands(definitions, templates, line);
  }
}
