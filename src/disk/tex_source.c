#include "disk/tex_source.h"

#include "disk/disk.h"
#include "disk/input.h"

#include <string.h>

// In our own LaTeX a quoted command has its backslash and its braces escaped, so it never matches.
static bool names_package(const char *text) {
  bool is_loading = false; // between \usepackage and the brace that closes its list
  int options = 0;         // open square brackets, within which a brace closes nothing
  for (const char *at = text; *at; at++) {
    if (starts_with(at, "\\marienbad") && !starts_with(at, "\\marienbad@"))
      return true;
    if (starts_with(at, "\\usepackage") || starts_with(at, "\\RequirePackage"))
      is_loading = true;
    if (!is_loading)
      continue;
    options += (*at == '[') - (*at == ']');
    if (!options && starts_with(at, "marienbad"))
      return true;
    is_loading = options || *at != '}';
  }
  return false;
}

bool uses_our_package(const char *path) {
  Arena *scratch = arena_new();
  Buffer bytes = {.arena = scratch};
  const char *extension = path_extension(scratch, path_real(scratch, path));
  bool is_tex = is_among(extension, "tex ltx latex sty cls rnw") && is_file(path);
  bool uses_it = is_tex && read_own_file(path, &bytes) && names_package(buffer_text(&bytes));
  arena_free(scratch);
  return uses_it;
}
