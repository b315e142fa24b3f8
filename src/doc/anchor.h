// Ids for headings, made as GitHub makes them, so that one link serves in HTML and in Markdown.
#pragma once

#include "doc/node.h"

void assign_anchors(Arena *arena, Nodes headings, const char *prefix);
