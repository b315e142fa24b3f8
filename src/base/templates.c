#include "base/templates.h"

#include "base/path.h"

#include <string.h>

Span read_once(Templates *templates, const char *path) {
  EACH (known, templates->looked_up)
    if (same(known->path, path))
      return known->text;
  Arena *arena = templates->arena;
  Template found = {.path = arena_copy(arena, path, strlen(path))};
  if (templates->reader)
    templates->reader->read(templates->reader, arena, found.path, FILE_IF_THERE, NULL, &found.text);
  PUSH(arena, templates->looked_up, found);
  return found.text;
}

Span user_template(Templates *templates, const char *name) {
  if (!templates->folder)
    return NOWHERE;
  return read_once(templates, path_join(templates->arena, templates->folder, name));
}

Span find_template(Templates *templates, const char *name) {
  Span text = user_template(templates, name);
  return text.text ? text : built_in_template(name);
}
