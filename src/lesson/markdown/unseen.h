// What Markdown never shows, but Markdown output would keep. Where solutions are withheld it goes,
// as it may be one.
#pragma once

#include "lesson/markdown/converter.h"

// Once the lesson is converted: comments in formulas, and the definitions of links that no shown
// text uses.
void splice_unseen_text(Converter *converter);
