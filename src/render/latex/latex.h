// The LaTeX writer, for renderers that set nodes in a frame of their own.
#pragma once

#include "render/render.h"

typedef struct Latex Latex;

// What must be defined before all that has been written.
typedef struct {
  Buffer katex_commands;
  bool lesson_macros, figure_macros, page_numbers, paper_macros, task_macros;
} LatexNeeds;

Latex *latex_begin(const Rendering *rendering);
Buffer *latex_source(Latex *latex);
const LatexNeeds *latex_needs(const Latex *latex);
// `node` may be NULL.
void latex_write(Latex *latex, const char *before, const Node *node, const char *after);
// The name by which TeX knows an id.
const char *latex_anchor(Latex *latex, const char *id);
