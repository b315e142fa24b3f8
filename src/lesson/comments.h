// <!-- Comments -->. To cmark-gfm one within a line is text if it holds "--", as in --seed, or
// reaches past its paragraph. The author still means it to be hidden.
#pragma once

#include "lesson/converter.h"

// Parses the lesson's body with such comments left out, and takes out of Markdown output all that
// students must not see. NULL after an error.
cmark_node *parse_without_comments(Builder *builder, Buffer *masked);
