// No-break spaces after the short words of the author's prose, as our own sentences have.
#pragma once

#include "lesson/builder.h"

// Comes last, so that ids and the search for solutions see the text as it was written.
void bind_short_words(Builder *builder);
