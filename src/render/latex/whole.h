// A LaTeX body is made whole: with the macros that it needs, and in a shell or in a user's
// document.
#pragma once

#include "render/latex/latex.h"

// For the macros of a template, since a user's shell knows nothing of them.
void start_body_with(Buffer *body, const Rendering *rendering, const char *template);
// `babel` lists the document's languages, the main one last.
const char *latex_finish(Latex *latex, const Rendering *rendering, const Document *document,
                         const char *shell, const char *babel);

const char *babel_name(Arena *arena, const Catalog *catalog);

// One of several parts of a user's own document, and what they all need in its preamble.
const char *render_latex_part(const Document *document, const Rendering *rendering);
const char *latex_preamble(const Rendering *rendering);
