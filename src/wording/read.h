// Reads catalogs from JSON, and checks a user's replacements against ours.
#pragma once

#include "base/report.h"
#include "wording/catalog.h"

// Lays the sentences in a JSON text over those of the catalog. Unless it is empty, the catalog
// must know every key.
bool read_catalog(Arena *arena, Span json, Catalog *catalog, Report *report);
