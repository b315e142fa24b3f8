#include "wording/load.h"

#include "base/embedded.h"
#include "wording/read.h"

#include <string.h>

const Catalog *catalog_for(Catalogs *catalogs, const char *lang) {
  EACH (loaded, catalogs->loaded)
    if (same((*loaded)->lang, lang))
      return *loaded;
  Arena *arena = catalogs->templates->arena;
  Report *report = catalogs->report;
  size_t errors = report->errors;
  const char *name = arena_format(arena, "wording/%s.json", lang);
  Span ours = built_in_template(arena_format(arena, "%s.lines", lang));
  Span theirs =
      lang[strspn(lang, ASCII_LETTERS "-")] ? NOWHERE : user_template(catalogs->templates, name);
  if (!ours.text && !theirs.text && report->errors == errors)
    fail(report, NOWHERE,
         "no wording for the language '%s'; use cs or en, or add %s with --templates", lang, name);
  if (report->errors > errors)
    return NULL;
  if (!ours.text) // a language of the user's own falls back on English
    ours = built_in_template("en.lines");
  Catalog *catalog = catalog_from_lines(arena, arena_copy(arena, lang, strlen(lang)),
                                        arena_copy(arena, ours.at, (size_t)(ours.end - ours.at)));
  if (theirs.text && !read_catalog(arena, theirs, catalog, report))
    return NULL;
  PUSH(arena, catalogs->loaded, catalog);
  return catalog;
}
