// The seed of a line that names none. It comes from the file's name without its folder, so that a
// lesson sets the same tasks alone, in its key and in its course.
#pragma once

#include "lesson/builder.h"

// For the command that is about to run.
const char *seed_by_name(const Builder *builder);
// Once the current line has drawn with it.
void record_named_draw(Builder *builder, const char *seed);
// Once all lessons are built: no two may have drawn with one seed.
void check_named_draws(const Course *course);
