// Turns a user's file into UTF-8 with "\n" line ends, however it was saved.
#pragma once

#include "base/report.h"

// Reads UTF-8, and otherwise the `named` encoding; if that is NULL, UTF-16 with its byte order
// mark. The text lives in the buffer's arena, and the buffer may be changed.
bool decode_text(Buffer *content, const char *file, const char *named, Span *text, Report *report);
