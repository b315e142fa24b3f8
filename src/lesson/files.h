// The files that a lesson may read, and where their copies go.
#pragma once

#include "lesson/builder.h"

bool is_lesson_name(Arena *arena, const char *name);
// "https" for an address on the web, and NULL for a file.
const char *scheme_of(Arena *arena, const char *url);
// The folder that the lesson may read, and where a name such as /img/a.png starts.
const char *root_of(const Builder *builder);
// Where a name leads, whether or not the lesson may go there.
const char *path_of(const Builder *builder, const char *name);
// The path of a file that the lesson may read, or NULL after an error.
const char *readable_path(const Builder *builder, const char *name, Span place);

// NULL after an error. With `address` the page gets a copy, and that is set to the copy's.
Attachment *take_file(Builder *builder, const char *name, Span place, const char **address);
// Reads its bytes into memory, which only a file within the size limit may be.
bool load_attachment(const Course *course, Attachment *attachment);
// Whether the copy's address differs from the name, which leads out of the lesson's folder.
bool is_moved(Arena *arena, const char *name);
