// The front matter of a page for Hugo or MkDocs.
#pragma once

#include "lesson/course.h"

// `text` is the lesson's Markdown output. Adds a title, and a weight by which Hugo orders pages,
// where they are missing; renames the keys whose values Hugo would refuse.
const char *with_feed_keys(Arena *arena, const Lesson *lesson, const char *text, size_t weight);
// For any text: JSON's strings are YAML's too.
const char *yaml_string(Arena *arena, const char *text);
