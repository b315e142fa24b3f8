// The lessons that are built together.
#pragma once

#include "command/command.h"
#include "disk/output.h"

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

// A handout is a course of one, and no site.
typedef struct {
  Setting defaults;
  Inputs *inputs;
  Format format;
  bool is_site;
  const char *output_folder;
  const char *root;     // the folder that lessons may read, or NULL for each one's own
  LIST(Lesson) lessons; // sorted by name
  LIST(AnchorLink) anchor_links;
  Outputs *outputs; // also gets the files that lessons refer to; NULL when printing a handout
} Course;

void check_anchor_links(const Course *course);
