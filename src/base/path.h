// File names as text. What they name is the business of disk/.
#pragma once

#include "base/text.h"

const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_folder(Arena *arena, const char *path); // "" when it names none
const char *path_name(const char *path);
const char *path_without_extension(Arena *arena, const char *path);
const char *path_extension(Arena *arena, const char *path); // lower case, without the dot

// Resolves "." and ".." in a relative path. NULL if it is absolute or climbs out.
const char *path_tidy(Arena *arena, const char *path);
// The "../../" that leads from a relative path's folder back to the top.
const char *path_to_top(Arena *arena, const char *path);

const char *url_encode(Arena *arena, const char *text, const char *also_keep);
const char *url_decode(Arena *arena, const char *url);
