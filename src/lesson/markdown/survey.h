// What kind of text a Markdown file is, found without building it.
#pragma once

#include "base/span.h"
#include "wording/load.h"

// Whether it has blocks, spans, points or solutions.
bool is_lesson_file(const char *path);
// On a box, or on a line of `exercises`.
bool has_points(Span text);
// The same for one line of a block.
bool line_has_points(const char *line);
// Whether marienbad wrote it as a sheet, a paper or a key.
bool is_paper(Span text, Catalogs *catalogs);
