#pragma once

#include "lesson/site/folder.h"

// Builds a folder of lessons into `course->outputs`. Its PDFs are left in `course->pdfs`.
bool build_site(Course *course, const char *folder, Extras extras, Progress progress);

// Where the lessons that are left out would be, within the site.
Strings withdrawn_pages(const Course *course);
