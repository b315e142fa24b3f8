// The first visible sheet of an .xlsx workbook that holds cells, as text for the readers of tables.
#pragma once

#include "base/report.h"

bool is_zip(const Buffer *bytes);

// Line N of the text is row N of the sheet, with a tab after each cell. Hidden cells are marked as
// base/files.h says. The text lives in the arena of `bytes`.
bool read_workbook(const Buffer *bytes, const char *file, Span *text, Report *report);
