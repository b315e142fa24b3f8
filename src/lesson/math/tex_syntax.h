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

// Whether the first letter of `tex` would lengthen a command at the end of `out`.
bool would_join(const Buffer *out, const char *tex);
// Appends it, after a space if it would.
void put_apart(Buffer *out, const char *tex);
// KaTeX reads 2^\binom{k}{2} as it is meant, where TeX needs braces around the exponent.
const char *with_braced_scripts(Arena *arena, const char *tex);
