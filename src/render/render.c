#include "render/render.h"

#include "base/limits.h"
#include "base/path.h"
#include "render/svg.h"

#include <string.h>

const char *render_svg(const Document *document, const Rendering *rendering) {
  if (document->kind == DOCUMENT_COLLECTION) {
    fail(rendering->report, NOWHERE,
         "the format svg holds one picture, and --from gives many; choose another format");
    return "";
  }
  Nodes blocks =
      heading_of(document->body) ? children_after_first(document->body) : document->body->children;
  const Node *only = document->kind == DOCUMENT_PIECES && blocks.count == 1 ? *blocks.items : NULL;
  while (only && only->kind == NODE_SECTION && only->children.count == 1)
    only = *only->children.items;
  if (only && only->kind == NODE_FIGURE)
    return svg_file(rendering->arena, only);
  bool is_position = only && document->pieces.told.items->piece == PIECE_POSITION;
  fail(rendering->report, NOWHERE, "%s",
       is_position ? "this position is empty or too large to be drawn; choose another format"
                   : "the format svg holds one picture; give --only position or --only figure");
  return "";
}

bool is_whole(const Rendering *rendering) {
  return !is_too_large(rendering->arena) || fail(rendering->report, NOWHERE,
                                                 "the document and its output are over the limit "
                                                 "of %d MiB; split it, or lower --detail",
                                                 MAX_DOCUMENT_MIB);
}

const char *add_side_file(const Rendering *rendering, const char *name, const char *data,
                          size_t size) {
  const char *path = arena_format(rendering->arena, "%s%s", rendering->side_prefix, name);
  add_output(rendering->side_files, path_join(rendering->arena, rendering->folder, path), data,
             size);
  return path;
}

const char *add_side_picture(const Rendering *rendering, const char *name, const OutputFile *file) {
  Outputs *outputs = rendering->side_files;
  const char *folder = path_join(outputs->arena, rendering->folder, "");
  EACH (known, outputs->files)
    if (known->data == file->data && known->source == file->source)
      return known->path + strlen(folder);
  const char *path = arena_format(outputs->arena, "%s%s%s", folder, rendering->side_prefix, name);
  PUSH(outputs->arena, outputs->files, (OutputFile){path, file->data, file->size, file->source});
  return path + strlen(folder);
}
