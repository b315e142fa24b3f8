// Writing documents with their figures and pictures, among files that may be someone else's.
#pragma once

#include "disk/output.h"

// `documents` are the outputs that the user has named, which replace anything but a lesson. Any
// other is a side file of the next document in the list.
bool write_documents(const Outputs *outputs, Strings documents, Inputs *inputs);
