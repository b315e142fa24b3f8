// The LaTeX writer, for renderers that set nodes in a frame of their own.
#pragma once

#include "render/render.h"

typedef struct Latex Latex;

Latex *latex_begin(const Rendering *rendering);
Buffer *latex_source(Latex *latex);
// `node` may be NULL.
void latex_write(Latex *latex, const char *before, const Node *node, const char *after);
// The name by which TeX knows an id.
const char *latex_anchor(Latex *latex, const char *id);
// For the macros of a template, since a user's shell knows nothing of them.
void start_body_with(Latex *latex, const char *template);
// `babel` lists the document's languages, the main one last.
const char *latex_finish(Latex *latex, const Document *document, const char *shell,
                         const char *babel);

const char *babel_name(Arena *arena, const Catalog *catalog);

// One of several parts of a user's own document, and what they all need in its preamble.
const char *render_latex_part(const Document *document, const Rendering *rendering);
const char *latex_preamble(const Rendering *rendering);
