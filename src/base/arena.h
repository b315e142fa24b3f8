// base/ is what every layer needs and none owns: memory, text, messages, limits and templates. It
// knows nothing of games and opens no file.
//
// arena    memory that is handed out piece by piece and freed at once; nothing else is freed
// buffer   a growing string in an arena
// rune     one Unicode character; all text is UTF-8
// span     a stretch of a user's text that knows its place, for messages
// report   the errors and warnings of a run
#pragma once

#include <assert.h>
#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Arena Arena;

// Returns its argument. The one place where the library exits: when that is NULL.
void *or_out_of_memory(void *memory);

Arena *arena_new(void);
// An arena that is freed with its parent, for another thread to use meanwhile.
Arena *arena_branch(Arena *parent);
void arena_free(Arena *arena);
void arena_clear(Arena *arena);        // frees all that it has handed out
size_t arena_size(const Arena *arena); // all that it has taken
// Takes over a buffer's whole text from another arena, without a copy if it is large.
const char *arena_take(Arena *arena, const char *text, size_t size);
void *arena_alloc(Arena *arena, size_t size); // zeroed
void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);
char *arena_copy(Arena *arena, const char *text, size_t size);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

#define NEW(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (count)))

// A growing array; a zeroed one is empty. Its capacity is not stored, but taken to be its count
// rounded up to a power of two. So PUSH only to a list that PUSH has built, always with the same
// arena, and not to both of two copies of it. Its items move as it grows. PUSH evaluates the list
// several times, and the new item must not itself push to it.
#define LIST(Type)                                                                                 \
  struct {                                                                                         \
    Type *items;                                                                                   \
    size_t count;                                                                                  \
  }
#define PUSH(arena, list, ...)                                                                     \
  ((list).items = list_make_room(arena, (list).items, (list).count, sizeof *(list).items),         \
   (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)
#define EACH(item, list)                                                                           \
  for (__typeof__(*(list).items) *item = (list).items;                                             \
       (list).count && item < (list).items + (list).count; item++)
#define LAST(list) ((list).items[(list).count - 1])
#define SORT(list, compare)                                                                        \
  ((list).count > 1 ? qsort((list).items, (list).count, sizeof *(list).items, compare) : (void)0)

void *list_make_room(Arena *arena, void *items, size_t count, size_t item_size);

typedef LIST(const char *) Strings;
