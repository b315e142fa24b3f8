// Writing a set of files so that a failure leaves the old ones whole.
#pragma once

#include "base/input.h"

typedef struct {
  const char *path;
  const char *data;
  size_t size;
} OutputFile;

typedef struct {
  Arena *arena;
  LIST(OutputFile) files;
} Outputs;

// Keeps a copy of the path and the data.
void add_output(Outputs *outputs, const char *path, const char *data, size_t size);

// Refuses an output that would replace one of the inputs, or a different output.
bool check_outputs(const Outputs *outputs, Inputs *inputs);

// Writes every file beside its target, making folders as needed, and only then renames them all.
// A file that already has the right content is left untouched.
bool write_outputs(const Outputs *outputs, Report *report);
