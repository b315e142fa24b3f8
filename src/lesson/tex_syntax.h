// As much of TeX's syntax as it takes to find commands and their arguments.
#pragma once

#include "base/text.h"

// The size of the command or the character at `at`.
size_t token_size(const char *at);

// These consume from the front of the text.
void copy_token(Buffer *out, const char **text);
bool take_command(const char **text, const char *command);
// A group without its braces, or else one token.
const char *take_argument(Arena *arena, const char **text);
// What stands in square brackets, or NULL.
const char *take_option(Arena *arena, const char **text);

// Appends TeX so that its first letter does not join a command at the end of `out`.
void put_apart(Buffer *out, const char *tex);
