// Small pieces are cut from shared blocks. A large one has a block to itself, so that a growing
// buffer is reallocated and leaves no copies behind.
#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A sanitizer sees an overrun only at the end of a block.
#ifdef MARIENBAD_SANITIZE
enum { LARGE = 1 };
#else
enum { LARGE = 4096 };
#endif
enum {
  WORTH_MOVING = 1 << 24,
  FIRST_BLOCK = 960,
  SHARED_BLOCK = 16384,
  ALIGNMENT = alignof(long long)
};

typedef struct Block {
  struct Block *previous, *next;
} Block;

struct Arena {
  Block ring;
  char *unused;
  size_t unused_size, size;
  Arena *branch; // and its branch in turn
};

void *or_out_of_memory(void *memory) {
  if (!memory) {
    fputs("marienbad: out of memory\n", stderr);
    exit(2);
  }
  return memory;
}

Arena *arena_new(void) {
  Arena *arena = or_out_of_memory(calloc(1, sizeof *arena));
  arena->ring.previous = arena->ring.next = &arena->ring;
  return arena;
}

Arena *arena_branch(Arena *parent) {
  Arena *arena = arena_new();
  arena->branch = parent->branch;
  return parent->branch = arena;
}

void arena_clear(Arena *arena) {
  for (Block *block = arena->ring.next, *next; block != &arena->ring; block = next) {
    next = block->next;
    free(block);
  }
  *arena = (Arena){{&arena->ring, &arena->ring}, .branch = arena->branch};
}

void arena_free(Arena *arena) {
  for (Arena *next; arena; arena = next) {
    next = arena->branch;
    arena_clear(arena);
    free(arena);
  }
}

static void *link_block(Block *block) {
  block->previous->next = block->next->previous = block;
  return block + 1;
}

static void *add_block(Arena *arena, Block *block, size_t size) {
  arena->size += size;
  *block = (Block){&arena->ring, arena->ring.next};
  return link_block(block);
}

static void *new_block(Arena *arena, size_t size) {
  Block *block = or_out_of_memory(calloc(1, sizeof *block + size));
  return add_block(arena, block, size);
}

size_t arena_size(const Arena *arena) {
  return arena->size;
}

const char *arena_take(Arena *arena, const char *text, size_t size) {
  if (size < WORTH_MOVING)
    return arena_copy(arena, text, size);
  Block *block = (Block *)text - 1;
  block->previous->next = block->next;
  block->next->previous = block->previous;
  return add_block(arena, block, size);
}

void *arena_alloc(Arena *arena, size_t size) {
  if (size >= LARGE)
    return new_block(arena, size);
  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (!arena->unused || size > arena->unused_size) {
    // A search makes an arena for each position, and hardly uses it.
    arena->unused_size = !arena->unused && size < FIRST_BLOCK ? FIRST_BLOCK : SHARED_BLOCK;
    arena->unused = new_block(arena, arena->unused_size);
  }
  arena->unused += size;
  arena->unused_size -= size;
  return arena->unused - size;
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size) {
  if (old_size >= LARGE) {
    arena->size += new_size - old_size;
    return link_block(or_out_of_memory(realloc((Block *)memory - 1, sizeof(Block) + new_size)));
  }
  void *grown = arena_alloc(arena, new_size);
  return old_size ? memcpy(grown, memory, old_size) : grown;
}

char *arena_copy(Arena *arena, const char *text, size_t size) {
  return memcpy(arena_alloc(arena, size + 1), text, size);
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
  char brief[128];
  va_list again;
  va_copy(again, arguments);
  size_t size = (size_t)vsnprintf(brief, sizeof brief, format, arguments);
  char *text = arena_alloc(arena, size + 1);
  if (size < sizeof brief)
    memcpy(text, brief, size);
  else
    vsnprintf(text, size + 1, format, again);
  va_end(again);
  return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_vformat(arena, format, arguments);
  va_end(arguments);
  return text;
}

void *list_make_room(Arena *arena, void *items, size_t count, size_t item_size) {
  if (count & (count - 1)) // not a power of two, so not full
    return items;
  return arena_grow(arena, items, count * item_size, (count ? 2 * count : 1) * item_size);
}
