// The front matter as Markdown output publishes it.
#pragma once

#include "lesson/course.h"

// With its two lines of "---", or empty if the lesson has none. It has no seed, from which the
// tasks could be made again, and where solutions are withheld no comments.
const char *public_front_matter(Arena *arena, const Lesson *lesson, bool withholds_solutions);
// What stands between those two lines.
Span inside_front_matter(const char *front_matter);
