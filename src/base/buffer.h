// A growing string in an arena. Start one as {.arena = arena}.
#pragma once

#include "base/arena.h"

#include <string.h>

typedef struct {
  Arena *arena;
  char *data;
  size_t size, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t needed);

// Lengthens the text by `size` bytes and returns where they go. This and the next three are inline
// because all output passes through them, a few bytes at a time.
static inline char *buffer_extend(Buffer *buffer, size_t size) {
  if (buffer->size + size >= buffer->capacity)
    buffer_grow(buffer, buffer->size + size + 1);
  char *end = buffer->data + buffer->size;
  buffer->size += size;
  end[size] = '\0';
  return end;
}

static inline void put_bytes(Buffer *buffer, const char *bytes, size_t size) {
  memcpy(buffer_extend(buffer, size), bytes, size);
}

static inline void put(Buffer *buffer, const char *text) {
  put_bytes(buffer, text, strlen(text));
}

static inline void put_char(Buffer *buffer, char character) {
  *buffer_extend(buffer, 1) = character;
}
void put_repeated(Buffer *buffer, const char *text, size_t times);
void put_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void put_in_front(Buffer *buffer, const char *text);
void buffer_cut(Buffer *buffer, size_t size);

// Never NULL; valid until the buffer next grows.
const char *buffer_text(const Buffer *buffer);
