// A course as one document, within which the links between its lessons lead.
#pragma once

#include "lesson/lesson.h"

// Builds a folder of lessons into the document of a Book. NULL after an error.
const Document *build_book(Course *course, const char *folder);
