// Finds the lessons of a course in its folder, and puts them in order.
#pragma once

#include "lesson/site/state.h"

// Fills the course's lessons, and the site's title, home and order. False if there is no lesson;
// one that cannot be read is reported and has no body.
bool open_lessons(Site *site);
// For a website: puts the lessons of each language together.
void group_by_language(Site *site);
