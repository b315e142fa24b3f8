// A paper's code: a few letters by which it is seen at a glance whether a key belongs to it.
#pragma once

#include "doc/sheets.h"

// Each of these adds something to the hash of what has gone before, which starts at 0.
uint64_t with_words(uint64_t hash, Span text); // however they are spaced
uint64_t with_exercise(uint64_t hash, const Exercise *exercise);

const char *code_of(Arena *arena, uint64_t hash);
