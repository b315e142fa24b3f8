// Figures as SVG.
#pragma once

#include "doc/node.h"
#include "render/xml.h"

// Inline in a page, whose stylesheet may recolour it.
void write_svg(Arena *arena, Xml *xml, const Node *figure);
// As a file of its own, on white so that it shows on a dark page too.
const char *svg_file(Arena *arena, const Node *figure);

// The ink's name, for CSS classes and TikZ styles.
const char *ink_name(Ink ink);
