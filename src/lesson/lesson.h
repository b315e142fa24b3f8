// A lesson: a lecturer's Markdown, in which the engine supplies every number and example.
#pragma once

#include "command/run.h"
#include "render/render.h"

typedef struct {
  const char *name;                         // its path in the course, with the extension
  const char *path;                         // on disk
  Span text, body;                          // the body follows the front matter
  const char *title, *author, *date, *lang; // from the front matter, or NULL
  bool has_weight, is_draft;
  const char *sort_key;
  const char *shown_title; // the title, or the first heading, or the file's name
  const char *page;        // where a site puts it
  Strings anchors;         // known once it is built
} Lesson;

// A link to a heading, which can be checked only when all lessons are built.
typedef struct {
  const Lesson *target;
  const char *anchor;
  Span place;
} AnchorLink;

// The lessons that are built together. A handout is a course of one, and no site.
typedef struct {
  Setting defaults;
  Format format;
  bool is_site;
  const char *output_folder;
  LIST(Lesson) lessons; // sorted by name
  LIST(AnchorLink) anchor_links;
  Outputs *outputs; // also gets the files that lessons refer to; NULL when printing a handout
} Course;

// Reads the file and its front matter.
bool open_lesson(Workspace *workspace, Lesson *lesson);
// Reports every mistake that it finds. NULL if it cannot go on; otherwise the report tells
// whether the document is sound.
Document *build_lesson(Course *course, Lesson *lesson, Arena *arena);
void check_anchor_links(const Course *course);

typedef void (*Progress)(size_t done, size_t total);

// Builds a folder of lessons into `course->outputs` and writes them.
bool build_site(Course *course, const char *folder, Progress progress);
