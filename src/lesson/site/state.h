// What is known of a site while it is built.
#pragma once

#include "lesson/lesson.h"

typedef void (*Progress)(const char *thing, size_t done, size_t total);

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
