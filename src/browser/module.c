// browser/ makes a WebAssembly module of the layers up to tutor/, for templates/engine.js. It is
// compiled for nothing else, and uses no library but libc.
#include "tutor/tutor.h"

#include <string.h>

#define EXPORTED(name) __attribute__((export_name(name)))

EXPORTED("begin") char *begin(size_t size);
EXPORTED("reply") const char *reply(void);

const EmbeddedFile embedded_files[] = {{0}}; // the page has what it needs of them

static Arena *arena; // of the latest request
static char *request;
static size_t request_size;

// Gives the place for the request, and frees the previous one with its reply.
char *begin(size_t size) {
  if (arena)
    arena_free(arena);
  arena = arena_new();
  request_size = size;
  return request = arena_alloc(arena, size + 1);
}

// The request is the language, its catalog as lines, and the fields, with zero bytes between them.
const char *reply(void) {
  char *lines = request + strlen(request) + 1;
  Strings fields = {0};
  for (const char *at = lines + strlen(lines) + 1; at <= request + request_size;
       at += strlen(at) + 1)
    PUSH(arena, fields, at);
  return tutor_reply(arena, catalog_from_lines(arena, request, lines), fields);
}
