// A growing string in an arena. Start one as {.arena = arena}.
#pragma once

#include "base/arena.h"

typedef struct {
  Arena *arena;
  char *data;
  size_t size, capacity;
} Buffer;

void put_bytes(Buffer *buffer, const char *bytes, size_t size);
void put(Buffer *buffer, const char *text);
void put_char(Buffer *buffer, char character);
void put_repeated(Buffer *buffer, const char *text, size_t times);
void put_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void put_in_front(Buffer *buffer, const char *text);
void buffer_cut(Buffer *buffer, size_t size);

// Never NULL; valid until the buffer next grows.
const char *buffer_text(const Buffer *buffer);
