// A step of the build: checks one of our catalogs and writes it as lines, sorted and bound.
// Reading the JSON at every start would double the work for a page.
#include "base/embedded.h"
#include "wording/read.h"

#include <stdio.h>

const EmbeddedFile embedded_files[] = {{0}}; // nothing is embedded yet

static bool read_file(const char *path, Buffer *text) {
  FILE *file = fopen(path, "rb");
  if (!file)
    return false;
  for (int byte; (byte = getc(file)) != EOF;)
    put_char(text, (char)byte);
  return fclose(file) == 0;
}

static bool write_file(const char *path, const char *text) {
  FILE *file = fopen(path, "wb");
  if (!file)
    return false;
  bool written = fputs(text, file) != EOF;
  return fclose(file) == 0 && written;
}

int main(int count, char **words) {
  assert(count == 3 && "give the JSON to read and the file to write");
  Arena *arena = arena_new();
  Report report = report_new(arena);
  Buffer json = {.arena = arena};
  Catalog catalog = {0};
  bool done = read_file(words[1], &json) &&
              read_catalog(arena, span_of(words[1], buffer_text(&json)), &catalog, &report) &&
              write_file(words[2], catalog_as_lines(arena, &catalog));
  if (!done)
    fprintf(stderr, "%scannot compile %s\n", buffer_text(&report.text), words[1]);
  arena_free(arena);
  return !done;
}
