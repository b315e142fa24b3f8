// Inline content as plain Unicode text: 101₂, 2⁴⁹, [1].
#pragma once

#include "doc/node.h"

// Blocks run together, and tables and figures are left out.
void put_plain(Buffer *out, const Node *node);
const char *plain_text(Arena *arena, const Node *node);
size_t plain_width(Arena *arena, const Node *node);
// Whether a formula is short enough never to be broken, even on a phone.
bool stays_on_one_line(Arena *arena, const Node *node);
