// A lesson's title, and what stands below it.
#pragma once

#include "lesson/markdown/converter.h"

// The text of a top-level heading that opens the lesson, comments aside; otherwise NULL.
const char *opening_heading(Arena *arena, cmark_node *root);
const char *first_heading(Arena *arena, Span body);
// For a window or a list of lessons, which cannot typeset math.
const char *plain_title(Arena *arena, const char *title);

void fill_title(Formulas *formulas, Node *heading);
// Adds the subtitle and the byline. Returns the place for the contents, if the lesson wants any.
Node *add_title_block(Formulas *formulas, Node *body);
