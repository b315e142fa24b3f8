// An exhibit as one frame shows it.
#pragma once

#include "doc/node.h"

// On a frame, the name of every part that the focus lights up.
#define LIT "lit"

bool is_lit(const char *part);

// The drawing that a node is, or is a numbered figure of, or that a command gives alone; or NULL.
const Node *drawing_in(const Node *node);
// A table too tall to stand whole beside the text.
bool is_tall_table(const Node *node);

// A copy without ids, with the parts that `focus` names lit. Of a tall table it has only the
// header, the total and the rows around the first lit one.
Node *lit_exhibit(Arena *arena, const Node *exhibit, const char *focus);

// A copy without children, which is no slide, no exhibit and no part of one.
Node *bare_copy(Arena *arena, const Node *node);
