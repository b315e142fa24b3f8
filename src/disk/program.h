// Running another program, without a shell. Not for use while several threads run.
#pragma once

#include "base/files.h"

enum { PROGRAM_NOT_FOUND = 127 };

// The words end with NULL. Both return the program's exit status, or -1, and keep it from dating
// its output.
int run_filter(const char *const *words, const OutputFile *input, Buffer *output);
// `variables` holds names and values in turn, and ends with NULL. What it prints is dropped.
int run_in_folder(const char *const *words, const char *folder, const char *const *variables);
