#pragma once

#include "lesson/lesson.h"

typedef void (*Progress)(size_t done, size_t total);

// Builds a folder of lessons into `course->outputs` and writes them.
bool build_site(Course *course, const char *folder, Progress progress);
