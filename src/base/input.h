// Reading files within the size limit.
#pragma once

#include "base/report.h"

// Remembers what was read, so that no output is written over it.
typedef struct {
  Arena *arena;
  Report *report;
  Strings real_paths;
} Inputs;

// For files that the program made itself: no limit and no message. False if it cannot be opened.
bool read_own_file(const char *path, Buffer *bytes);

// The path "-" is standard input.
bool read_bytes(Inputs *inputs, const char *path, Buffer *bytes);
bool read_text(Inputs *inputs, Arena *arena, const char *path, Span *text);
// As read_text, with the higher limit for a file that is a JSON object.
bool read_text_or_saved_json(Inputs *inputs, Arena *arena, const char *path, Span *text);
