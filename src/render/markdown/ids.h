// GitHub, pandoc, Hugo and MkDocs each make a heading's id in their own way.
#pragma once

#include "base/text.h"

// Whether they all arrive at this one. They differ in accents, in a number at the start, in the
// dashes left by signs, and in the number that tells two equal headings apart.
bool is_portable_id(const char *id);
