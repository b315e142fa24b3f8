// A site's record of the files that we wrote, so that a rebuild touches no others.
#pragma once

#include "disk/output.h"

#define RECORD_NAME ".marienbad-files"

// Writes the outputs, all of which lie in `folder`, and deletes what an earlier build wrote and
// this one does not. Writes nothing if a file in the way is not ours, or has been edited.
bool write_site(Outputs *outputs, const char *folder, Inputs *inputs);
