// Catalogs from wording/LANG.json, ours and the user's.
#pragma once

#include "base/templates.h"
#include "wording/catalog.h"

// Loads each language once.
typedef struct {
  Templates *templates;
  Report *report;
  LIST(const Catalog *) loaded;
} Catalogs;

// NULL after an error.
const Catalog *catalog_for(Catalogs *catalogs, const char *lang);
