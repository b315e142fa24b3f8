#pragma once

#include "wording/catalog.h"

// The sentences under the given key prefixes as JSON, for a script on the page.
const char *script_words(Arena *arena, const Catalog *catalog, const char *prefixes);
