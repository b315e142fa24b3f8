#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

// A block this large is remapped, not copied, so it need not double.
enum { MOST_SPARE = 8 << 20 };

void buffer_grow(Buffer *buffer, size_t needed) {
  size_t capacity = needed + (buffer->capacity < MOST_SPARE ? buffer->capacity : MOST_SPARE) + 16;
  buffer->data = arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
  buffer->capacity = capacity;
}

void put_repeated(Buffer *buffer, const char *text, size_t times) {
  while (times--)
    put(buffer, text);
}

void put_format(Buffer *buffer, const char *format, ...) {
  char brief[128];
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(brief, sizeof brief, format, arguments);
  va_end(arguments);
  if (size < sizeof brief) {
    put_bytes(buffer, brief, size);
    return;
  }
  va_start(arguments, format);
  vsnprintf(buffer_extend(buffer, size), size + 1, format, arguments);
  va_end(arguments);
}

void put_in_front(Buffer *buffer, const char *text) {
  size_t size = strlen(text), kept = buffer->size;
  buffer_extend(buffer, size);
  memmove(buffer->data + size, buffer->data, kept);
  memcpy(buffer->data, text, size);
}

void buffer_cut(Buffer *buffer, size_t size) {
  if (size < buffer->size)
    buffer->data[buffer->size = size] = '\0';
}

const char *buffer_text(const Buffer *buffer) {
  return buffer->data ? buffer->data : "";
}
