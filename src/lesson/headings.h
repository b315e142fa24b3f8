// The ids of a lesson's headings, and its contents.
#pragma once

#include "lesson/builder.h"

// Gives an id to the author's headings and to those that commands made, and lets links lead to them
// and to the slides. Returns the headings that the contents
// may list, in order.
Nodes name_headings(Builder *builder, Nodes authors, Strings places);
void fill_contents(Builder *builder, Node *contents, Nodes headings);
int highest_level(Nodes headings); // of some
