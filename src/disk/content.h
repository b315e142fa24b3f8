// The bytes of an output, a piece at a time, whether they are in memory or in a file to copy.
#pragma once

#include "base/files.h"

#include <stdint.h>

// Its size is 0 if it is not there.
OutputFile file_on_disk(const char *path);
bool has_same_content(const OutputFile *a, const OutputFile *b);
bool write_content(int descriptor, const OutputFile *file);
// The hash in a record of files.
uint64_t fingerprint(const OutputFile *file);
