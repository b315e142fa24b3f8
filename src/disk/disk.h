// disk/ is the only code that opens the user's files. Nothing before it in the order of layers
// does, so all of that also runs where there is no disk.
//
// input    a file that was read; it is remembered, and never written over
// output   a file to write; all outputs of a run are written, or none
// own      a file that the program made itself, such as a site's record
#pragma once

#include "base/path.h"

// The absolute path with links resolved, as far as it exists.
const char *path_real(Arena *arena, const char *path);
bool path_is_within(Arena *arena, const char *path, const char *folder);
bool is_folder(const char *path);
bool is_file(const char *path);
// Whether anything has that name, be it only a broken link.
bool is_taken(const char *path);
// In no order, and none if the folder cannot be read.
Strings names_in(Arena *arena, const char *folder);

// With those above it. Adds the new ones to `made`.
void make_folders(Arena *arena, const char *folder, Strings *made);
// The last first.
void remove_empty_folders(Strings folders);
