// The record has one line for each file: a hash of its content and its percent-encoded path.
#include "lesson/record.h"

#include "base/random.h"
#include "disk/disk.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RECORD_HEADER "# Files written by marienbad (format 1). It changes and deletes no others.\n"
enum { HASH_DIGITS = 16 };

// FNV-1a's step on eight bytes at a time, with a fold: byte by byte took a tenth of a build.
static uint64_t fingerprint(const char *data, size_t size) {
  uint64_t hash = hash_bytes(data + size / 8 * 8, size % 8);
  for (size_t i = 0; i + 8 <= size; i += 8) {
    uint64_t word = 0;
    for (size_t byte = 0; byte < 8; byte++)
      word |= (uint64_t)(unsigned char)data[i + byte] << 8 * byte;
    hash = (hash ^ word) * 0x100000001B3U;
    hash ^= hash >> 32;
  }
  return hash;
}

static const char *record_line(Arena *arena, const char *name, const char *data, size_t size) {
  return arena_format(arena, "%016" PRIx64 " %s", fingerprint(data, size),
                      url_encode(arena, name, ""));
}

// The line for the file as it now is on disk, or NULL if there is none.
static const char *line_on_disk(Arena *arena, const char *folder, const char *name) {
  const char *path = path_join(arena, folder, name);
  if (!is_file(path))
    return NULL;
  Buffer content = {.arena = arena_new()};
  read_own_file(path, &content);
  const char *line = record_line(arena, name, buffer_text(&content), content.size);
  arena_free(content.arena);
  return line;
}

static bool has_line(Strings sorted, const char *line) {
  return sorted.count && bsearch(&line, sorted.items, sorted.count, sizeof line, compare_strings);
}

static Strings read_record(Arena *arena, const char *path) {
  Buffer content = {.arena = arena};
  Strings lines = {0};
  read_own_file(path, &content);
  for (Span text = span_of(path, buffer_text(&content)), line; take_line(&text, &line);)
    if (span_size(span_trim(line)) > HASH_DIGITS + 1 && *line.at != '#')
      PUSH(arena, lines, span_copy(arena, span_trim(line)));
  SORT(lines, compare_strings);
  return lines;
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

static void delete_if_unchanged(Arena *arena, const char *folder, const char *line) {
  const char *name = path_tidy(arena, url_decode(arena, line + HASH_DIGITS + 1));
  const char *on_disk = name ? line_on_disk(arena, folder, name) : NULL;
  if (!on_disk || !same(on_disk, line) ||
      !path_is_within(arena, path_join(arena, folder, name), folder))
    return;
  unlink(path_join(arena, folder, name));
  do
    name = path_folder(arena, name);
  while (*name && rmdir(path_join(arena, folder, name)) == 0);
}

bool write_site(Outputs *outputs, const char *folder, Inputs *inputs) {
  Arena *arena = outputs->arena;
  Report *report = inputs->report;
  const char *path = path_join(arena, folder, RECORD_NAME);
  Strings old = read_record(arena, path), ours = {0}, both = {0};
  Outputs changed = {.arena = arena};
  PUSH(arena, changed.files, (OutputFile){0}); // for the record
  size_t prefix = strlen(path_join(arena, folder, ""));
  EACH (file, outputs->files) {
    const char *line = record_line(arena, file->path + prefix, file->data, file->size);
    const char *on_disk = line_on_disk(arena, folder, file->path + prefix);
    if (!on_disk || !same(on_disk, line))
      PUSH(arena, changed.files, *file);
    if (!on_disk || has_line(old, on_disk))
      PUSH(arena, ours, line);
    else if (!same(on_disk, line))
      fail(report, NOWHERE,
           "%s was not written by marienbad, or has been edited since; move it away or choose "
           "another output",
           file->path);
  }
  if (report->errors || !check_outputs(outputs, inputs))
    return false;

  // The record goes first and knows both versions, in case the build is killed halfway.
  EACH (line, old)
    PUSH(arena, both, *line);
  EACH (line, ours)
    PUSH(arena, both, *line);
  Outputs last = {.arena = arena};
  changed.files.items[0] = record_file(arena, path, both);
  PUSH(arena, last.files, record_file(arena, path, ours));
  if (!write_outputs(&changed, report))
    return false;
  EACH (line, old)
    if (!has_line(ours, *line))
      delete_if_unchanged(arena, folder, *line);
  return write_outputs(&last, report);
}
