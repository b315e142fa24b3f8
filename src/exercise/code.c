#include "exercise/code.h"

#include "base/random.h"
#include "notation/write.h"

#include <string.h>

enum { CODE_LENGTH = 5 };

uint64_t with_words(uint64_t hash, Span text) {
  for (const char *at = text.at; at < text.end; at++)
    if (!strchr(" \t\r\n", *at))
      hash = hash * 1000003 + (unsigned char)*at;
  return hash;
}

uint64_t with_exercise(uint64_t hash, const Exercise *exercise) {
  Arena *scratch = arena_new();
  Position position = exercise->trace->position;
  Buffer text = {.arena = scratch};
  put_format(&text, "%s:%s:%zu:", ask_names[exercise->ask], rule_name(position.rule),
             exercise->points);
  if (exercise->ask == ASK_VALUES)
    put_format(&text, "%zu:", exercise->trace->values.count);
  put(&text, typed_position(scratch, position));
  hash = hash * 1000003 + hash_bytes(text.data, text.size);
  arena_free(scratch);
  return hash;
}

// No two of its signs look alike, and with no vowels they spell no word.
const char *code_of(Arena *arena, uint64_t hash) {
  static const char signs[] = "CDFHJKLMNPRTVWX3479";
  Random random = {hash};
  char *code = NEW(arena, char, CODE_LENGTH + 1);
  for (size_t i = 0; i < CODE_LENGTH; i++)
    code[i] = signs[random_below(&random, strlen(signs))];
  return code;
}
