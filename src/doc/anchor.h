// Ids for headings, made as GitHub makes them, so that one link serves in HTML and in Markdown.
#pragma once

#include "doc/node.h"

void assign_anchors(Arena *arena, Nodes headings, const char *prefix);
// Appends a heading's words, without what must appear only once or cannot stand in a link.
Node *copy_words(Arena *arena, const Node *heading, Node *into);
