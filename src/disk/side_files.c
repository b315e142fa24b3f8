#include "disk/side_files.h"

#include "command/formats.h"
#include "disk/disk.h"
#include "disk/lock.h"
#include "disk/record.h"
#include "disk/temporary.h"

#include <string.h>
#include <sys/stat.h>

// How each of our figures begins. An editor would have rewritten it.
#define FIGURE_START                                                                               \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "         \
  "viewBox=\"-8 -8 "

typedef struct {
  OutputFile *items;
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

// A record can get lost. A figure is then known by its content; a picture never is.
static void adopt_unrecorded(Record *record, const char *document, SideFiles sides) {
  Arena *arena = record->arena;
  EACH (file, sides)
    if (is_our_figure(file->path))
      adopt_file(record, file->path);
  if (format_by_extension(arena, document) != FORMAT_MARKDOWN)
    return;
  const char *stem = path_without_extension(arena, path_name(document));
  const char *folder = path_join(arena, record->folder, arena_format(arena, "%s-figures", stem));
  Strings names = names_in(arena, folder);
  EACH (name, names)
    if (is_our_figure(path_join(arena, folder, *name)))
      adopt_file(record, path_join(arena, folder, *name));
}

static bool write_with_records(const Outputs *outputs, Strings documents, Inputs *inputs) {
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

// The folders of figures too, whether or not the document still has any.
static void sweep_beside(Arena *arena, const char *document) {
  const char *folder = path_folder(arena, document);
  sweep_folder(arena, folder);
  Strings names = names_in(arena, folder);
  EACH (name, names)
    if (ends_with(*name, "-figures"))
      sweep_folder(arena, path_join(arena, folder, *name));
}

bool write_documents(const Outputs *outputs, Strings documents, Inputs *inputs) {
  if (!check_outputs(outputs, inputs))
    return false;
  Strings folders = {0};
  EACH (document, documents) {
    if (outputs->files.count > documents.count && !same(*document, "-")) // there are side files
      PUSH(outputs->arena, folders, path_folder(outputs->arena, *document));
  }
  Lock lock = lock_folders(outputs->arena, folders);
  EACH (document, documents)
    sweep_beside(outputs->arena, *document);
  bool is_written = write_with_records(outputs, documents, inputs);
  unlock_folders(&lock);
  return is_written;
}
