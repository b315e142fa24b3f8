#include "disk/input.h"

#include "base/limits.h"
#include "disk/disk.h"
#include "disk/encoding.h"
#include "disk/workbook.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { CHUNK = 16384 };

static const char *shown_name(const char *path) {
  return same(path, "-") ? "<stdin>" : path;
}

static bool is_saved_json(const Buffer *start) {
  Span text = span_of(NULL, buffer_text(start));
  skip_spaces(&text);
  return *text.at == '{' && strstr(text.at, "\"marienbad/");
}

static bool read_stream(FILE *stream, const char *name, bool allow_json, Buffer *bytes,
                        Report *report) {
  struct stat status;
  size_t expected = fstat(fileno(stream), &status) == 0 ? (size_t)status.st_size : 0;
  size_t limit = MAX_FILE_MIB, size;
  char chunk[CHUNK];
  do {
    size = fread(chunk, 1, sizeof chunk, stream);
    put_bytes(bytes, chunk, size);
    if (allow_json && bytes->size == size && is_saved_json(bytes))
      limit = MAX_SAVED_JSON_MIB;
    if (bytes->size > limit << 20 || expected > limit << 20)
      return fail(report, NOWHERE, "%s is over the limit of %zu MiB; split it", name, limit);
  } while (size == sizeof chunk);
  return !ferror(stream) || fail(report, NOWHERE, "cannot read %s: %s", name, strerror(errno));
}

static bool read_file(Inputs *inputs, const char *path, bool allow_json, Buffer *bytes) {
  bool standard = same(path, "-");
  FILE *stream = standard ? stdin : fopen(path, "rb");
  if (!stream)
    return fail(inputs->report, NOWHERE, "cannot read %s: %s", path, strerror(errno));
  bool done = read_stream(stream, shown_name(path), allow_json, bytes, inputs->report);
  if (!standard)
    fclose(stream);
  PUSH(inputs->arena, inputs->real_paths, path_real(inputs->arena, standard ? "/dev/stdin" : path));
  return done;
}

void read_to_end(FILE *stream, Buffer *bytes) {
  char chunk[CHUNK];
  while (!feof(stream) && !ferror(stream))
    put_bytes(bytes, chunk, fread(chunk, 1, sizeof chunk, stream));
}

bool read_own_file(const char *path, Buffer *bytes) {
  FILE *stream = fopen(path, "rb");
  if (!stream)
    return false;
  read_to_end(stream, bytes);
  fclose(stream);
  return true;
}

bool read_bytes(Inputs *inputs, const char *path, Buffer *bytes) {
  return read_file(inputs, path, false, bytes);
}

bool read_text(Inputs *inputs, Arena *arena, const char *path, Span *text) {
  Buffer bytes = {.arena = arena};
  return read_bytes(inputs, path, &bytes) &&
         decode_text(&bytes, shown_name(path), inputs->encoding, text, inputs->report);
}

static bool read_for_command(FileReader *reader, Arena *arena, const char *path, FileKind kind,
                             const char *encoding, Span *text) {
  Inputs *inputs = (Inputs *)reader;
  Buffer bytes = {.arena = arena};
  bool optional = kind == FILE_IF_THERE || kind == FILE_FONT;
  if ((optional && !is_file(path)) || !read_file(inputs, path, kind == FILE_POSITIONS, &bytes))
    return false;
  if (kind == FILE_FONT) {
    *text = (Span){path, bytes.data, bytes.data, bytes.data + bytes.size};
    return true;
  }
  if (kind != FILE_IF_THERE && is_zip(&bytes))
    return read_workbook(&bytes, shown_name(path), text, inputs->report);
  return decode_text(&bytes, shown_name(path), encoding, text, inputs->report);
}

Inputs *inputs_new(Arena *arena, Report *report) {
  Inputs *inputs = NEW(arena, Inputs, 1);
  *inputs = (Inputs){{read_for_command}, arena, report};
  return inputs;
}
