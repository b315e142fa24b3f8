#pragma once

#include "lesson/lesson.h"

typedef void (*Progress)(size_t done, size_t total);

// Builds a folder of lessons into `course->outputs`. With `links_json` each page links to its data.
bool build_site(Course *course, const char *folder, bool links_json, Progress progress);

// Where the lessons that are left out would be, within the site.
Strings withdrawn_pages(const Course *course);
