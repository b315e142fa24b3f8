#include "render/render.h"

#include "base/path.h"

const char *add_side_file(const Rendering *rendering, const char *name, const char *data,
                          size_t size) {
  const char *path = arena_format(rendering->arena, "%s%s", rendering->side_prefix, name);
  add_output(rendering->side_files, path_join(rendering->arena, rendering->folder, path), data,
             size);
  return path;
}
