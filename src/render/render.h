// render/ writes a document in each format. A renderer knows one format and nothing about games;
// JSON is the exception, because it writes the trace.
//
// shell       a template with {{slot}} holes, which makes a whole page of a body
// fragment    a body without its shell
// asset       a stylesheet or a script
// side file   a figure or an image that is written beside the output
#pragma once

#include "doc/document.h"
#include "wording/catalog.h"

// A stretch of a lesson's Markdown and what replaces it in Markdown output.
typedef struct {
  const char *at, *end;
  const Node *node; // generated content, or NULL
  const char *text; // with a node, what starts each of its further lines; else the replacement
} Splice;

// Where a block starts that stands in no other.
typedef struct {
  const char *at;
  Node *node;
} BlockStart;

// A lesson as its author wrote it.
typedef struct {
  Span source;
  LIST(Splice) splices; // in order
  LIST(BlockStart) blocks;
} Original;

// The last line of a paper or a key in Markdown.
#define PAPER_MARK "<!-- marienbad wrote this paper or key; a course leaves it out -->"

// In Markdown, which has no page break of its own.
#define PAGE_BREAK_HTML "<div style=\"page-break-after: always\"></div>"

// With `marks_places`, pdflatex prints one of these and "FILE:LINE" in hexadecimal as it reaches a
// block or a formula of a lesson. After a formula it prints its mark alone.
#define BLOCK_MARK "nim-block:"
#define FORMULA_MARK "nim-formula:"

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

  // LaTeX
  bool marks_places;

  // Markdown
  const Original *original; // of a lesson, to be kept as it is; or NULL
  bool embeds_figures;      // in their addresses, with no side files

  // HTML
  const Node *footer;    // below the footnotes, or NULL
  const char *asset_url; // of a site's shared CSS and scripts; NULL to inline them, and images too
  Strings *assets_used;  // with `asset_url`: collects their names
  bool unstyled;         // for a host that strips styles and scripts
} Rendering;

const char *render_text(const Document *document, const Rendering *rendering);
const char *render_html(const Document *document, const Rendering *rendering);
const char *render_markdown(const Document *document, const Rendering *rendering);
const char *render_json(const Document *document, const Rendering *rendering);
const char *render_svg(const Document *document, const Rendering *rendering);
const char *render_latex(const Document *document, const Rendering *rendering);

// After rendering: false, with the reason, if the document was too large to be written whole.
bool is_whole(const Rendering *rendering);
// Adds a side file and returns its name relative to the output.
const char *add_side_file(const Rendering *rendering, const char *name, const char *data,
                          size_t size);
// The same for an author's picture, whose data outlives the run. One that the document has shown
// before keeps its first name.
const char *add_side_picture(const Rendering *rendering, const char *name, const OutputFile *file);
