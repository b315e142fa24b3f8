// Running another program, without a shell.
#pragma once

#include "base/files.h"

typedef enum { FILTER_DONE, FILTER_NOT_FOUND, FILTER_FAILED } FilterResult;

// Passes `input` through a program, whose words end with NULL, and asks it not to date its output.
FilterResult run_filter(const char *const *words, const OutputFile *input, Buffer *output);
