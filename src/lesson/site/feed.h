// The front matter of a page for Hugo or MkDocs.
#pragma once

#include "lesson/course.h"

// The lesson with another front matter. That adds a title, and a weight by which Hugo orders pages,
// where they are missing; and renames the keys whose values Hugo would refuse.
Original with_feed_keys(Arena *arena, const Lesson *lesson, const Original *original,
                        size_t weight);
// For any text: JSON's strings are YAML's too.
const char *yaml_string(Arena *arena, const char *text);
