// Writing documents with their figures and pictures, among files that may be someone else's.
#pragma once

#include "disk/output.h"

// `documents` are the outputs that the user has named, which replace whatever has their name. Any
// other is a side file of the next document in the list.
bool write_documents(const Outputs *outputs, Strings documents, Inputs *inputs);
