#include "base/templates.h"

#include "base/path.h"

#include <string.h>

Span built_in_template(const char *name) {
  for (const EmbeddedFile *file = embedded_files; file->name; file++)
    if (same(file->name, name))
      return span_of(file->name, (const char *)file->bytes);
  return NOWHERE;
}

Span user_template(Templates *templates, const char *name) {
  if (!templates->folder)
    return NOWHERE;
  EACH (known, templates->looked_up)
    if (same(known->name, name))
      return known->text;
  Arena *arena = templates->inputs->arena;
  const char *path = path_join(arena, templates->folder, name);
  Template found = {.name = arena_copy(arena, name, strlen(name))};
  if (is_file(path))
    read_text(templates->inputs, arena, path, &found.text);
  PUSH(arena, templates->looked_up, found);
  return found.text;
}

Span find_template(Templates *templates, const char *name) {
  Span text = user_template(templates, name);
  return text.text ? text : built_in_template(name);
}
