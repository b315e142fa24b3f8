// The ids of a lesson's headings, and its contents.
#pragma once

#include "lesson/builder.h"

// Gives an id to the author's headings and to those that commands made, and lets links lead to them
// and to the slides. Then empties the texts of `attributes`. Returns the headings that the contents
// may list, in order.
Nodes name_headings(Builder *builder, Nodes authors, Strings places, Nodes attributes);
void fill_contents(Builder *builder, Node *contents, Nodes headings);
