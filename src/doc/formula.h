// Formulas with letters, in which a letter is a variable and is set in italics.
#pragma once

#include "doc/node.h"

Node *variable_node(Arena *arena, const char *letter);
// Appends text such as "⌊dφ⌋ + d" to a formula.
void add_mathematics(Arena *arena, Node *formula, const char *text);
bool has_letters(const Node *formula); // or a root: it needs more than upright figures and signs
