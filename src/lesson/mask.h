// Prepares a lesson's Markdown for cmark-gfm, which would mangle TeX and does not say reliably
// where a piece of the source was. Both are solved with characters from a private-use block.
#pragma once

#include "base/report.h"

// Masks the punctuation inside $math$, and tags each `marienbad` fence or span and each link
// destination with its offset in the source.
bool mask_source(Arena *arena, Span source, Buffer *masked, Report *report);

// The text as the author wrote it.
const char *unmask(Arena *arena, const char *text);
// Where in the source the first tag of the text stood, or NULL.
const char *tagged_place(Span source, const char *text);
// The next math delimiter in the text, or NULL. `end` is set to just after it.
const char *find_math_delimiter(const char *text, bool *display, const char **end);
