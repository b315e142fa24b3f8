// The one table of formats.
#pragma once

#include "command/options.h"
#include "render/render.h"

typedef enum {
  FORMAT_TEXT,
  FORMAT_HTML,
  FORMAT_MARKDOWN,
  FORMAT_JSON,
  FORMAT_LATEX,
  FORMAT_PDF, // LaTeX, which the host then compiles
  FORMAT_MOODLE,
  FORMAT_SVG,
  NO_FORMAT,
} Format;

typedef const char *(*Renderer)(const Document *document, const Rendering *rendering);

// NULL if the format has no slides.
Renderer renderer_of(Format format, bool slides);
const char *render(const Document *document, Format format, const Rendering *rendering);

Format format_by_extension(Arena *arena, const char *path);
// By -f, which takes a name or an extension. Leaves `format` alone when that is not given.
bool format_option(const Command *command, Format *format, Report *report);
const char *format_name(Format format);
