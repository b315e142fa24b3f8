#include "render/shell.h"

#include <string.h>

static bool take_slot(Span *text, const char *name) {
  Span after = *text;
  skip_text(&after, "{{");
  skip_spaces(&after);
  if (!skip_text(&after, name))
    return false;
  skip_spaces(&after);
  if (!skip_text(&after, "}}"))
    return false;
  *text = after;
  return true;
}

static void put_slot(Buffer *out, Span *text, const Filling *fillings) {
  while (fillings->name && !take_slot(text, fillings->name))
    fillings++;
  if (fillings->name)
    put(out, fillings->value);
  else
    put_char(out, *text->at++);
}

const char *fill_shell(const Rendering *rendering, const char *name, Buffer *body,
                       const Filling *fillings) {
  Span text = find_template(rendering->templates, name);
  Buffer before = {.arena = rendering->arena}, after = before, *out = &before;
  for (const char *slot; (slot = strstr(text.at, "{{"));) {
    put_bytes(out, text.at, (size_t)(slot - text.at));
    text.at = slot;
    if (!take_slot(&text, "body"))
      put_slot(out, &text, fillings);
    else if (out == &before)
      out = &after;
    else
      put(out, buffer_text(body));
  }
  put(out, text.at);
  if (out == &before)
    fail(rendering->report, (Span){.file = text.file},
         "this page shell has no {{body}}; add it where the text belongs");
  put_in_front(body, buffer_text(&before));
  put(body, buffer_text(&after));
  return buffer_text(body);
}
