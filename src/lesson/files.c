#include "lesson/files.h"

#include "base/letters.h"
#include "disk/disk.h"

#include <string.h>

const char *scheme_of(Arena *arena, const char *url) {
  size_t size = strcspn(url, ":/?#");
  if (url[size] == ':')
    return slug_of(arena, arena_copy(arena, url, size));
  return starts_with(url, "//") ? "https" : NULL;
}

const char *root_of(const Builder *builder) {
  return builder->course->root ? builder->course->root : builder->folder;
}

const char *path_of(const Builder *builder, const char *name) {
  Arena *arena = builder->arena;
  const char *folder = *name == '/' ? root_of(builder) : builder->folder;
  name += *name == '/';
  const char *tidy = path_tidy(arena, name);
  return path_join(arena, folder, tidy ? tidy : name);
}

const char *readable_path(const Builder *builder, const char *name, Span place) {
  const char *path = path_of(builder, name), *root = builder->course->root;
  bool is_beside =
      !is_moved(builder->arena, name) && path_is_within(builder->arena, path, builder->folder);
  bool is_within =
      !same(name, "-") && (is_beside || path_is_within(builder->arena, path, root_of(builder)));
  if (is_within && is_file(path))
    return path;
  if (!root && (!is_within || *name == '/'))
    fail(builder->report, place,
         "'%s' is outside the lesson's folder; move it there, or name a folder above with --root",
         name);
  else if (!is_within)
    fail(builder->report, place,
         "'%s' is outside the lesson's folder and %s; move it, or name a folder above with --root",
         name, root);
  else
    fail(builder->report, place, "there is no file '%s' in %s", name,
         *name == '/' ? root : "the lesson's folder");
  return NULL;
}

bool is_moved(Arena *arena, const char *name) {
  return !path_tidy(arena, name);
}

// A file from beyond the lesson's folder is named from the root. A site's pages share one copy of
// it; a generator takes only the files that lie beside a page.
static const char *address_of(const Builder *builder, const char *name, const char *path) {
  Arena *arena = builder->arena;
  if (!is_moved(arena, name))
    return path_tidy(arena, name);
  const char *root = path_join(arena, path_real(arena, root_of(builder)), "");
  const char *from_root = path_real(arena, path) + strlen(root);
  if (builder->course->format == FORMAT_MARKDOWN)
    return path_join(arena, "shared", from_root);
  return arena_format(arena, "%s%s", path_to_top(arena, builder->lesson->page), from_root);
}

const OutputFile *take_file(Builder *builder, const char *name, Span place, const char **address) {
  const Course *course = builder->course;
  Arena *arena = builder->arena;
  const char *path = readable_path(builder, name, place);
  Buffer bytes = {.arena = arena};
  if (!path || !read_bytes(course->inputs, path, &bytes))
    return NULL;
  OutputFile *file = NEW(arena, OutputFile, 1);
  *file = (OutputFile){path, bytes.data, bytes.size};
  if (!address)
    return file;
  const char *relative = course->outputs ? address_of(builder, name, path) : name;
  *address = url_encode(arena, relative, "");
  if (!course->outputs || builder->hidden)
    return file;
  const char *in_output =
      path_tidy(arena, path_join(arena, path_folder(arena, builder->lesson->page), relative));
  const char *copy = path_join(arena, course->output_folder, in_output);
  if (!same(path_real(arena, copy), path_real(arena, path)))
    add_output(course->outputs, copy, file->data, file->size);
  return file;
}
