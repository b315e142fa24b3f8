#include "render/render.h"

#include "base/path.h"

const char *render(const Document *document, Format format, const Rendering *rendering) {
  switch (format) {
  case FORMAT_TEXT: return render_text(document, rendering);
  case FORMAT_HTML: return render_html(document, rendering);
  case FORMAT_MARKDOWN: return render_markdown(document, rendering);
  case FORMAT_JSON: return render_json(document, rendering);
  case FORMAT_LATEX:
  case FORMAT_PDF: return render_latex(document, rendering);
  case FORMAT_MOODLE: break;
  }
  return "";
}

const char *add_side_file(const Rendering *rendering, const char *name, const char *data,
                          size_t size) {
  const char *path = arena_format(rendering->arena, "%s%s", rendering->side_prefix, name);
  add_output(rendering->side_files, path_join(rendering->arena, rendering->folder, path), data,
             size);
  return path;
}
