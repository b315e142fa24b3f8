// The attributes of a picture: its size, and the id that makes it a numbered figure.
#pragma once

#include "lesson/builder.h"
#include "lesson/markdown/attributes.h"

// May turn `image` into a box around itself, unless `caption` is NULL: it cannot be a block there.
void describe_picture(Builder *builder, Node *image, Node *caption, Attributes *attributes,
                      Span place);
