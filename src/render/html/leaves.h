// The parts of HTML output that need no walk through a node's content.
#pragma once

#include "render/render.h"
#include "render/xml.h"

// A numeral or a symbol.
void write_html_spoken(Xml *xml, const Node *node);
void write_html_image(Arena *arena, Xml *xml, const Rendering *rendering, const Node *node);
