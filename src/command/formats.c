#include "command/formats.h"

#include "base/path.h"
#include "exercise/moodle.h"
#include "render/html/deck.h"
#include "render/latex/beamer.h"

static const struct {
  const char *name, *extensions;
  Renderer render, slides;
} formats[NO_FORMAT] = {
    [FORMAT_TEXT] = {"text", "txt text", render_text},
    [FORMAT_HTML] = {"html", "html htm", render_html, render_deck},
    [FORMAT_MARKDOWN] = {"markdown", "md markdown", render_markdown},
    [FORMAT_JSON] = {"json", "json", render_json},
    [FORMAT_LATEX] = {"latex", "tex", render_latex, render_beamer},
    [FORMAT_PDF] = {"pdf", "pdf", render_latex, render_beamer},
    [FORMAT_MOODLE] = {"moodle", "xml", render_moodle},
    [FORMAT_SVG] = {"svg", "svg", render_svg},
};

const char *render(const Document *document, Format format, const Rendering *rendering) {
  return renderer_of(format, false)(document, rendering);
}

Renderer renderer_of(Format format, bool slides) {
  assert(format < NO_FORMAT);
  return slides ? formats[format].slides : formats[format].render;
}

const char *format_name(Format format) {
  return formats[format].name;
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
