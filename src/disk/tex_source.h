// Tells a lecturer's own LaTeX document from one that we wrote.
#pragma once

#include <stdbool.h>

// Whether it loads marienbad.sty, or uses its commands as a chapter of such a document does.
bool uses_our_package(const char *path);
