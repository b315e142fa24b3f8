#include "lesson/files.h"

#include "base/letters.h"
#include "disk/content.h"
#include "disk/disk.h"
#include "disk/spelling.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

bool is_lesson_name(Arena *arena, const char *name) {
  return format_by_extension(arena, name) == FORMAT_MARKDOWN;
}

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
  return path_join(arena, folder, spelt_as_on_disk(arena, folder, tidy ? tidy : name));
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
  if (builder->medium.keeps_source)
    return path_join(arena, "shared", from_root);
  return arena_format(arena, "%s%s", path_to_top(arena, builder->lesson->page), from_root);
}

static Attachment *read_attachment(Course *course, Arena *arena, const char *path) {
  const char *real_path = path_real(arena, path);
  EACH (known, course->attachments)
    if (same((*known)->real_path, real_path) &&
        same(path_name((*known)->file.path), path_name(path)))
      return *known;
  Arena *lasting = course->defaults.workspace->arena;
  if (access(path, R_OK) != 0) {
    fail(course->inputs->report, NOWHERE, "cannot read %s: %s", path, strerror(errno));
    return NULL;
  }
  Attachment *attachment = NEW(lasting, Attachment, 1);
  *attachment = (Attachment){arena_format(lasting, "%s", real_path),
                             file_on_disk(arena_format(lasting, "%s", path))};
  PUSH(course->inputs->arena, course->inputs->real_paths, attachment->real_path);
  PUSH(lasting, course->attachments, attachment);
  return attachment;
}

bool load_attachment(const Course *course, Attachment *attachment) {
  Buffer bytes = {.arena = course->defaults.workspace->arena};
  if (attachment->file.data)
    return true;
  if (!read_bytes(course->inputs, attachment->file.path, &bytes))
    return false;
  attachment->file = (OutputFile){attachment->file.path, bytes.data, bytes.size};
  return true;
}

static void add_copy(Outputs *outputs, Attachment *attachment, const char *path) {
  EACH (copy, attachment->copies)
    if (same(*copy, path))
      return;
  path = arena_format(outputs->arena, "%s", path);
  PUSH(outputs->arena, attachment->copies, path);
  PUSH(outputs->arena, outputs->files,
       (OutputFile){path, attachment->file.data, attachment->file.size, attachment->file.source});
}

static const char *copy_path(const Builder *builder, const char *address) {
  Arena *arena = builder->arena;
  const char *folder = path_folder(arena, builder->lesson->page);
  return path_join(arena, builder->course->output_folder,
                   path_tidy(arena, path_join(arena, folder, address)));
}

// Returns the address. A copy is named as the lesson spells it; a file that is already in its place
// needs none, and is named as the disk spells it.
static const char *place_copy(Builder *builder, Attachment *attachment, const char *name,
                              const char *path) {
  Arena *arena = builder->arena;
  const char *on_disk = spelt_as_on_disk(arena, builder->folder, name);
  if (!builder->course->outputs)
    return on_disk;
  const char *address = address_of(builder, on_disk, path);
  if (same(path_real(arena, copy_path(builder, address)), attachment->real_path))
    return address;
  address = address_of(builder, name, path);
  if (!builder->hidden)
    add_copy(builder->course->outputs, attachment, copy_path(builder, address));
  return address;
}

Attachment *take_file(Builder *builder, const char *name, Span place, const char **address) {
  const char *path = readable_path(builder, name, place);
  if (path && is_lesson_name(builder->arena, path_real(builder->arena, path))) {
    fail(builder->report, place, "'%s' is a lesson's source, which is never published", name);
    return NULL;
  }
  Attachment *attachment = path ? read_attachment(builder->course, builder->arena, path) : NULL;
  if (attachment && address)
    *address = url_encode(builder->arena, place_copy(builder, attachment, name, path), "");
  return attachment;
}
