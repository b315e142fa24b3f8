// Writing a set of files so that a failure leaves the old ones whole.
#pragma once

#include "disk/input.h"

// Refuses an output that would replace one of the inputs, or a different output.
bool check_outputs(const Outputs *outputs, Inputs *inputs);

// Writes every file beside its target, making folders as needed, and only then renames them all.
// A file that already has the right content is left untouched. An interrupt takes effect once no
// temporary file is left.
bool write_outputs(const Outputs *outputs, Report *report);
