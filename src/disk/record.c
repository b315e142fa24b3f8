// The record has one line for each file: a hash of its content and its percent-encoded path.
#include "disk/record.h"

#include "disk/content.h"
#include "disk/disk.h"
#include "disk/lock.h"
#include "disk/temporary.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RECORD_HEADER "# Files written by marienbad (format 1). It changes and deletes no others.\n"
enum { HASH_DIGITS = 16 };

static const char *record_line(Arena *arena, const char *name, const OutputFile *file) {
  return arena_format(arena, "%016" PRIx64 " %s", fingerprint(file), url_encode(arena, name, ""));
}

// The line for the file as it now is on disk, or NULL if there is none.
static const char *line_on_disk(Arena *arena, const char *folder, const char *name) {
  const char *path = path_join(arena, folder, name);
  if (!is_file(path))
    return NULL;
  OutputFile file = file_on_disk(path);
  return record_line(arena, name, &file);
}

static bool has_line(Strings sorted, const char *line) {
  return sorted.count && bsearch(&line, sorted.items, sorted.count, sizeof line, compare_strings);
}

static bool read_lines(Arena *arena, const char *path, Strings *lines) {
  Buffer content = {.arena = arena};
  if (!is_file(path) || !read_own_file(path, &content))
    return false;
  for (Span text = span_of(path, buffer_text(&content)), line; take_line(&text, &line);)
    if (span_size(span_trim(line)) > HASH_DIGITS + 1 && *line.at != '#')
      PUSH(arena, *lines, span_copy(arena, span_trim(line)));
  SORT(*lines, compare_strings);
  return true;
}

static Record read_record(Arena *arena, const char *folder, const char *name) {
  Record record = {arena, folder, path_join(arena, folder, name), same(name, RECORD_NAME)};
  record.is_new = !read_lines(arena, record.path, &record.old);
  return record;
}

Record record_of_document(Arena *arena, const char *path) {
  return read_record(arena, path_folder(arena, path),
                     arena_format(arena, ".%s" RECORD_NAME, path_name(path)));
}

static void read_shared_lines(Record *record) {
  Arena *arena = record->arena;
  Strings names = names_in(arena, record->folder);
  record->shared = (Strings){0};
  EACH (name, names)
    if (ends_with(*name, RECORD_NAME) && !same(*name, path_name(record->path)))
      read_lines(arena, path_join(arena, record->folder, *name), &record->shared);
}

static const char *name_within(const Record *record, const char *path) {
  const char *prefix = path_join(record->arena, record->folder, "");
  assert(starts_with(path, prefix));
  return path + strlen(prefix);
}

void adopt_file(Record *record, const char *path) {
  const char *line = line_on_disk(record->arena, record->folder, name_within(record, path));
  if (line)
    PUSH(record->arena, record->old, line);
  assert(!record->has_files);
}

static void begin_claims(Record *record) {
  SORT(record->old, compare_strings);
  if (!record->is_site)
    read_shared_lines(record);
  record->has_files = true;
}

static bool stays_within(Record *record, const char *path, bool exists) {
  if (exists)
    return path_is_within(record->arena, path, record->folder);
  const char *folder = path_folder(record->arena, path);
  if (!(record->sound_folder && same(folder, record->sound_folder)) &&
      !path_is_within(record->arena, folder, record->folder))
    return false;
  record->sound_folder = folder;
  return true;
}

static bool leads_out(Report *report, const char *path) {
  return fail(report, NOWHERE,
              "a symbolic link leads %s out of the output's folder; remove the link or choose "
              "another output",
              path);
}

void claim_file(Record *record, OutputFile *file, Outputs *changed, Report *report) {
  Arena *arena = record->arena;
  const char *name = name_within(record, file->path);
  const char *line = record_line(arena, name, file);
  bool exists = is_taken(file->path);
  file->is_new = !exists;
  const char *on_disk = exists ? line_on_disk(arena, record->folder, name) : NULL;
  if (!record->has_files)
    begin_claims(record);
  bool is_free =
      !exists || (on_disk && (has_line(record->old, on_disk) || has_line(record->shared, on_disk)));
  if (is_free)
    PUSH(arena, record->ours, line);
  PUSH(arena, record->claimed, line + HASH_DIGITS + 1);
  if (on_disk && same(on_disk, line))
    return;
  if (!is_free)
    fail(report, NOWHERE,
         "%s was not written by marienbad, or has been edited since; move it away or choose "
         "another output",
         file->path);
  else if (!stays_within(record, file->path, exists))
    leads_out(report, file->path);
  PUSH(changed->arena, changed->files, *file);
}

static OutputFile record_file(Arena *arena, const char *path, Strings lines) {
  Buffer text = {.arena = arena};
  put(&text, RECORD_HEADER);
  SORT(lines, compare_strings);
  EACH (line, lines)
    if (line == lines.items || !same(*line, line[-1]))
      put_format(&text, "%s\n", *line);
  return (OutputFile){path, text.data, text.size};
}

static bool is_in_use(const Record *record, const char *line, const char *path, Inputs *inputs) {
  EACH (other, record->shared)
    if (same(*other + HASH_DIGITS, line + HASH_DIGITS))
      return true;
  return has_line(inputs->real_paths, path_real(record->arena, path));
}

// Returns whether the file is no longer the record's concern.
static bool withdraw(const Record *record, const char *line, Inputs *inputs) {
  Arena *arena = record->arena;
  const char *name = path_tidy(arena, url_decode(arena, line + HASH_DIGITS + 1));
  const char *path = name ? path_join(arena, record->folder, name) : NULL;
  if (!path || has_line(record->claimed, line + HASH_DIGITS + 1) || !is_file(path) ||
      !path_is_within(arena, path, record->folder) || is_in_use(record, line, path, inputs))
    return true;
  const char *on_disk = line_on_disk(arena, record->folder, name);
  if (!on_disk || !has_line(record->old, on_disk))
    return fail(inputs->report, NOWHERE,
                "%s is no longer part of the output, but has been edited, so it is still there for "
                "all to see; delete it or move it away",
                path);
  if (unlink(path) != 0)
    return fail(inputs->report, NOWHERE,
                "%s is no longer part of the output, but cannot be deleted: %s", path,
                strerror(errno));
  do
    name = path_folder(arena, name);
  while (*name && rmdir(path_join(arena, record->folder, name)) == 0);
  return true;
}

static bool close_record(Record *record, Inputs *inputs) {
  Outputs last = {.arena = record->arena};
  SORT(record->claimed, compare_strings);
  SORT(record->old, compare_strings); // adopted files may be all that it has
  if (!record->is_site)
    read_shared_lines(record);
  EACH (line, record->old)
    if (!withdraw(record, *line, inputs)) // and so the next build says it again
      PUSH(record->arena, record->ours, *line);
  if (record->is_site || record->has_files || record->ours.count)
    PUSH(last.arena, last.files, record_file(last.arena, record->path, record->ours));
  else
    unlink(record->path);
  return write_outputs(&last, inputs->report) && !inputs->report->errors;
}

bool write_recorded(Record *records, size_t count, const Outputs *changed, Inputs *inputs) {
  Arena *arena = changed->arena;
  Outputs all = {.arena = arena};
  // A record goes first and knows both versions, in case the build is killed halfway.
  for (size_t i = 0; i < count; i++) {
    const Record *record = &records[i];
    Strings both = {0};
    EACH (line, record->old)
      PUSH(arena, both, *line);
    EACH (line, record->ours)
      PUSH(arena, both, *line);
    if (is_taken(record->path) && !path_is_within(arena, record->path, record->folder))
      return leads_out(inputs->report, record->path);
    PUSH(arena, all.files, record_file(arena, record->path, both));
  }
  EACH (file, changed->files)
    PUSH(arena, all.files, *file);
  bool is_written = write_outputs(&all, inputs->report);
  SORT(inputs->real_paths, compare_strings);
  for (size_t i = 0; i < count && is_written; i++)
    is_written = close_record(&records[i], inputs);
  return is_written;
}

static bool write_locked_site(Outputs *outputs, const char *folder, Inputs *inputs) {
  Record record = read_record(outputs->arena, folder, RECORD_NAME);
  Outputs changed = {.arena = outputs->arena};
  EACH (file, outputs->files)
    claim_file(&record, file, &changed, inputs->report);
  return !inputs->report->errors && check_outputs(outputs, inputs) &&
         write_recorded(&record, 1, &changed, inputs);
}

// The record may have been lost, and with it the knowledge that these pages are ours.
static bool check_withdrawn(const Outputs *outputs, const char *folder, Strings pages,
                            Report *report) {
  EACH (page, pages) {
    const char *path = path_join(outputs->arena, folder, *page);
    bool is_left = is_file(path);
    EACH (file, outputs->files)
      if (!is_left || !(is_left = !same(file->path, path)))
        break;
    if (is_left)
      fail(report, NOWHERE,
           "the lesson of %s is left out, but the page is still there; delete it with its figures "
           "and its JSON",
           path);
  }
  return !report->errors;
}

bool write_site(Outputs *outputs, const char *folder, Strings withdrawn, Inputs *inputs) {
  Lock lock = lock_folders(outputs->arena, (Strings){&folder, 1});
  sweep_tree(outputs->arena, folder);
  bool is_written = write_locked_site(outputs, folder, inputs) &&
                    check_withdrawn(outputs, folder, withdrawn, inputs->report);
  unlock_folders(&lock);
  return is_written;
}
