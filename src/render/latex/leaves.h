// The parts of LaTeX output that need no walk through a node's content.
#pragma once

#include "render/latex/tex.h"
#include "render/render.h"

// TeX's names must be ASCII, and an id need not be.
const char *tex_anchor_name(Arena *arena, const char *id);
// Nothing for a NULL id.
void write_tex_anchor(Tex *tex, const char *id);
// The link's text must follow, in braces.
void write_tex_link(Tex *tex, const char *url);

typedef struct {
  const char *text, *at;
  size_t line;
} LineCounter;

// `mark` is BLOCK_MARK or FORMULA_MARK.
void write_tex_mark(Tex *tex, LineCounter *counter, const char *mark, Span place);

// Makes the spaces unbreakable at which a line would leave a sign or a digit alone.
const char *with_ties(Arena *arena, const char *text);
// After a space: rather than stretch a line up to something wide, TeX may end it early.
void allow_short_line(Tex *tex);
void write_tex_formula_text(Tex *tex, const char *text, bool may_break);

const char *tex_columns(Arena *arena, const Node *table, const char *before_each);
void write_tex_code(Tex *tex, const Node *code_block);
// A table's cell cannot hold a display.
void write_tex_math(Tex *tex, const Node *math, bool in_cell);
// `number` tells its side file from the others.
void write_tex_image(Tex *tex, const Rendering *rendering, const Node *image, size_t number);
