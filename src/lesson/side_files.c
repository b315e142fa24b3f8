#include "lesson/side_files.h"

#include "command/formats.h"
#include "disk/disk.h"
#include "lesson/record.h"

#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

// How each of our figures begins, since version 1.0. An editor would have rewritten it.
#define FIGURE_START                                                                               \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "         \
  "viewBox=\"-8 -8 "

typedef struct {
  const OutputFile *items;
  size_t count;
} SideFiles;

static bool is_our_figure(const char *path) {
  if (!starts_with(path_name(path), "figure-") || !ends_with(path, ".svg") || !is_file(path))
    return false;
  Buffer svg = {.arena = arena_new()};
  bool is_ours = read_own_file(path, &svg) && starts_with(buffer_text(&svg), FIGURE_START) &&
                 strstr(svg.data, "nim-ink-");
  arena_free(svg.arena);
  return is_ours;
}

static bool is_no_newer(const char *path, const char *other) {
  struct stat a, b;
  return stat(path, &a) == 0 && stat(other, &b) == 0 &&
         (a.st_mtime != b.st_mtime ? a.st_mtime < b.st_mtime
                                   : a.st_mtim.tv_nsec <= b.st_mtim.tv_nsec);
}

static bool shows(const Buffer *document, const char *name) {
  return strstr(buffer_text(document), name) ||
         strstr(buffer_text(document), url_encode(document->arena, name, ""));
}

// Version 1.0 kept no record, and a record can get lost. A figure is then known by its content. A
// picture is ours if the old document shows it, and it has not changed since that was written.
static void adopt_unrecorded(Record *record, const char *document, SideFiles sides) {
  Arena *arena = record->arena;
  Buffer old = {.arena = arena};
  if (sides.count && is_file(document))
    read_own_file(document, &old);
  EACH (file, sides) {
    const char *name = file->path + strlen(path_join(arena, record->folder, ""));
    if (is_our_figure(file->path) || (is_no_newer(file->path, document) && shows(&old, name)))
      adopt_file(record, file->path);
  }
  if (format_by_extension(arena, document) != FORMAT_MARKDOWN)
    return;
  const char *stem = path_without_extension(arena, path_name(document));
  const char *folder = path_join(arena, record->folder, arena_format(arena, "%s-figures", stem));
  Strings names = names_in(arena, folder);
  EACH (name, names)
    if (is_our_figure(path_join(arena, folder, *name)))
      adopt_file(record, path_join(arena, folder, *name));
}

bool write_documents(const Outputs *outputs, Strings documents, Inputs *inputs) {
  if (!check_outputs(outputs, inputs))
    return false;
  Arena *arena = outputs->arena;
  Outputs changed = {.arena = arena};
  LIST(Record) records = {0};
  SideFiles sides = {outputs->files.items};
  EACH (file, outputs->files) {
    if (index_of(file->path, documents.items, documents.count) < 0) {
      sides.count++;
      continue;
    }
    Record record = record_of_document(arena, file->path);
    if (record.is_new)
      adopt_unrecorded(&record, file->path, sides);
    EACH (side, sides)
      claim_file(&record, side, &changed, inputs->report);
    if (sides.count || record.old.count || !record.is_new)
      PUSH(arena, records, record);
    PUSH(arena, changed.files, *file);
    sides = (SideFiles){file + 1};
  }
  assert(!sides.count);
  return !inputs->report->errors && write_recorded(records.items, records.count, &changed, inputs);
}
