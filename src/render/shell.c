#include "render/shell.h"

#include "base/path.h"

#include <string.h>

static const Filling *take_slot(Span *text, const Filling *fillings) {
  for (; fillings->name; fillings++) {
    Span after = *text;
    skip_text(&after, "{{");
    skip_spaces(&after);
    if (!skip_text(&after, fillings->name))
      continue;
    skip_spaces(&after);
    if (skip_text(&after, "}}")) {
      *text = after;
      return fillings;
    }
  }
  return NULL;
}

const char *fill_shell(const Rendering *rendering, const char *name, const Filling *fillings) {
  Span text = find_template(rendering->templates, name);
  Buffer out = {.arena = rendering->arena};
  bool has_body = false;
  for (const char *slot; (slot = strstr(text.at, "{{"));) {
    put_bytes(&out, text.at, (size_t)(slot - text.at));
    text.at = slot;
    const Filling *filling = take_slot(&text, fillings);
    if (filling)
      put(&out, filling->value);
    else
      put_char(&out, *text.at++);
    has_body |= filling && same(filling->name, "body");
  }
  put(&out, text.at);
  if (!has_body)
    fail(rendering->report, (Span){.file = text.file},
         "this page shell has no {{body}}; add it where the text belongs");
  return buffer_text(&out);
}

const char *find_asset(Templates *templates, const char *name) {
  static const char system_katex[] = "/usr/share/javascript/katex/katex.min.js";
  Span text = find_template(templates, name);
  if (!text.text && same(name, path_name(system_katex)))
    text = read_once(templates, system_katex);
  return text.at;
}
