// Reading files within the size limit.
#pragma once

#include "base/files.h"

#include <stdio.h>

// Remembers what was read, so that no output is written over it.
typedef struct {
  FileReader reader;
  Arena *arena;
  Report *report;
  Strings real_paths;
  const char *encoding; // for `read_text`, if the user has named one
} Inputs;

// Lives in `arena`.
Inputs *inputs_new(Arena *arena, Report *report);

// For files that the program made itself: no limit and no message. False if it cannot be opened.
bool read_own_file(const char *path, Buffer *bytes);
void read_to_end(FILE *stream, Buffer *bytes);

// The path "-" is standard input.
bool read_bytes(Inputs *inputs, const char *path, Buffer *bytes);
bool read_text(Inputs *inputs, Arena *arena, const char *path, Span *text);
