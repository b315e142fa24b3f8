// The definitions of footnotes. One that is not shown has its spans checked all the same.
#pragma once

#include "lesson/markdown/converter.h"

// Before the lesson is converted.
void find_footnotes(Converter *converter, cmark_node *root);
// After that, while its tree is still there. `masked` is the text that was parsed.
void check_footnotes(Converter *converter, const char *masked);
