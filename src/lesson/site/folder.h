// Finds the lessons of a course in its folder, and puts them in order.
#pragma once

#include "lesson/lesson.h"

typedef struct {
  Course *course;
  Workspace *workspace;
  const char *folder;
  const char *title;
  Lesson *home;           // index.md, which opens the front page; or NULL
  LIST(Lesson *) order;   // of reading; without `home` in a website
  Strings linked_folders; // that symbolic links have led to
  Strings assets;
  bool links_json;
} Site;

// Fills the course's lessons, and the site's title, home and order. False if there is no lesson;
// one that cannot be read is reported and has no body.
bool open_lessons(Site *site);
