// Turns a user's file into UTF-8 with "\n" line ends, however it was saved.
#pragma once

#include "base/report.h"

// Reads UTF-8, UTF-16 and Windows-1250. `bytes` is followed by a NUL and may be changed.
bool decode_text(Arena *arena, const char *file, char *bytes, size_t size, Span *text,
                 Report *report);
