// A renderer knows one format and nothing about Nim. JSON is the exception: it writes the trace.
#pragma once

#include "doc/document.h"
#include "wording/catalog.h"

typedef enum {
  FORMAT_TEXT,
  FORMAT_HTML,
  FORMAT_MARKDOWN,
  FORMAT_JSON,
  FORMAT_LATEX,
  FORMAT_PDF,    // LaTeX, which the program then compiles
  FORMAT_MOODLE, // written from exercises, not from a document's tree
} Format;

typedef struct {
  Arena *arena;
  Report *report;
  Templates *templates;
  const Catalog *catalog;
  bool fragment;

  // Text
  bool colour;
  size_t columns; // 0 for the usual width

  // Markdown and LaTeX: where figures and images go. Without `side_files` they are left out.
  Outputs *side_files;
  const char *folder;      // of the output
  const char *side_prefix; // starts the name of each side file, relative to `folder`

  // HTML
  const char *asset_url; // of a site's shared CSS and scripts; NULL to inline them, and images too
  Strings *assets_used;  // with `asset_url`: collects their names
  bool unstyled;         // for a host that strips styles and scripts
} Rendering;

const char *render(const Document *document, Format format, const Rendering *rendering);

const char *render_text(const Document *document, const Rendering *rendering);
const char *render_html(const Document *document, const Rendering *rendering);
const char *render_markdown(const Document *document, const Rendering *rendering);
const char *render_json(const Document *document, const Rendering *rendering);
const char *render_latex(const Document *document, const Rendering *rendering);

// Adds a side file and returns its name relative to the output.
const char *add_side_file(const Rendering *rendering, const char *name, const char *data,
                          size_t size);
