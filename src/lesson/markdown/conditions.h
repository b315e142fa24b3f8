// Quarto's boxes for some formats only: {.content-visible when-format="html"} and its like.
#pragma once

#include "lesson/builder.h"
#include "lesson/markdown/attributes.h"

// Removes the conditions and their class, and gives the box a plain .content-hidden if they leave
// it out. So they can hide a box, but never show what something else hides. Returns whether there
// were any.
bool settle_conditions(Builder *builder, Attributes *attributes, Span place);
