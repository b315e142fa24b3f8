#include "command/formats.h"

#include "base/path.h"
#include "exercise/moodle.h"

static const struct {
  const char *name, *extensions;
  const char *(*render)(const Document *document, const Rendering *rendering);
} formats[NO_FORMAT] = {
    [FORMAT_TEXT] = {"text", "txt text", render_text},
    [FORMAT_HTML] = {"html", "html htm", render_html},
    [FORMAT_MARKDOWN] = {"markdown", "md markdown", render_markdown},
    [FORMAT_JSON] = {"json", "json", render_json},
    [FORMAT_LATEX] = {"latex", "tex", render_latex},
    [FORMAT_PDF] = {"pdf", "pdf", render_latex},
    [FORMAT_MOODLE] = {"moodle", "xml", render_moodle},
};

const char *render(const Document *document, Format format, const Rendering *rendering) {
  assert(format < NO_FORMAT);
  return formats[format].render(document, rendering);
}

Format format_by_extension(Arena *arena, const char *path) {
  Format format = 0;
  while (format < NO_FORMAT && !is_among(path_extension(arena, path), formats[format].extensions))
    format++;
  return format;
}

bool format_option(const Command *command, Format *format, Report *report) {
  const char *name = command->options[OPTION_FORMAT];
  if (!name)
    return true;
  Buffer names = {.arena = report->text.arena};
  for (*format = 0; *format < NO_FORMAT; ++*format) {
    if (same(name, formats[*format].name) || is_among(name, formats[*format].extensions))
      return true;
    put_format(&names, "%s%s", names.size ? ", " : "", formats[*format].name);
  }
  return fail(report, NOWHERE, "--format takes one of %s, not '%s'", buffer_text(&names), name);
}
