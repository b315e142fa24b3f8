// Runs the fuzz target on the files named, for builds without libFuzzer.
#include "disk/input.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv) {
  Arena *arena = arena_new();
  Report report = report_new(arena);
  for (int i = 1; i < argc; i++) {
    Buffer bytes = {.arena = arena};
    if (read_bytes(&(Inputs){.arena = arena, .report = &report}, argv[i], &bytes))
      LLVMFuzzerTestOneInput((const uint8_t *)bytes.data, bytes.size);
  }
  fputs(buffer_text(&report.text), stderr);
  int status = argc < 2 || report.errors;
  arena_free(arena);
  return status;
}
