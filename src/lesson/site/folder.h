// Finds the lessons of a course in its folder, and puts them in order.
#pragma once

#include "lesson/lesson.h"

// What each lesson of a website gets besides its page.
typedef struct {
  bool links_json, has_slides, has_pdfs;
} Extras;

// A run of a website's order.
typedef struct {
  const char *lang;
  size_t first, end;
} Language;

typedef struct {
  Course *course;
  Workspace *workspace;
  const char *folder;
  const char *title;
  Lesson *home;           // index.md, which opens the front page; or NULL
  LIST(Lesson *) order;   // of reading; without `home` in a website
  Strings linked_folders; // that symbolic links have led to
  Strings assets;
  Extras extras;
  LIST(Language) languages; // of a website; the front page's is the first
} Site;

// Fills the course's lessons, and the site's title, home and order. False if there is no lesson;
// one that cannot be read is reported and has no body.
bool open_lessons(Site *site);
// For a website: puts the lessons of each language together.
void group_by_language(Site *site);
