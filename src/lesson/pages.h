// The pages of a site, which go to the course's outputs.
#pragma once

#include "lesson/lesson.h"

typedef struct {
  Course *course;
  Workspace *workspace;
  const char *folder;
  const char *title;
  Lesson *home;         // index.md, which opens the front page; or NULL
  LIST(Lesson *) order; // of reading; without `home` in a website
  Strings assets;
} Site;

// `index` is the lesson's place in the order.
void build_page(Site *site, Arena *arena, size_t index);
void build_front_page(Site *site, Arena *arena);
