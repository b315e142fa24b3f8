// Answers as students write them: "x = 8", "0110", "3 moves", "(1, 5, 7) -> (1, 5, 4)" or "none".
#pragma once

#include "base/span.h"

// Without what leads up to it, and without the words after a number.
Span bare_answer(Arena *arena, const char *text, bool wants_move);
bool says_none(Span answer);
// Whether it is digits that could be binary, and if so their value.
bool read_as_binary(Span answer, uint64_t *value);
