// The lessons that are built together.
#pragma once

#include "command/command.h"
#include "disk/output.h"
#include "lesson/medium.h"

typedef enum {
  SOLUTIONS_UNSAID, // until the lesson has been opened
  SOLUTIONS_SHOWN,
  SOLUTIONS_WITHHELD,
  SOLUTIONS_OF_EXAM,
} Solutions;

// A line that has drawn its tasks with a seed from the file's name.
typedef struct {
  const char *seed, *lesson;
  Span place;
} NamedDraw;

// A key of the front matter that only Quarto or pandoc would obey.
typedef struct {
  const char *name;
  Span place;
} IdleKey;

typedef struct {
  const char *name;                                    // its path in the course, with the extension
  const char *path;                                    // on disk
  Span text, body;                                     // the body follows the front matter
  const char *title, *subtitle, *author, *date, *lang; // from the front matter, or NULL
  const char *toc;      // "true", "false", or NULL if the front matter does not say
  const char *yaml;     // stands in for a front matter of TOML; or NULL
  const Rule *rule;     // NULL unless the front matter names one
  const Detail *detail; // the same
  Known known;
  LIST(IdleKey) idle_keys;
  Solutions solutions;
  bool is_draft, is_paper;
  bool has_total; // of points, in the front matter
  Span doubt;     // what makes it a draft only for safety's sake; or NOWHERE
  const char *sort_key, *composed_name;
  const char *shown_title; // the title, the first heading or the file's name, as plain text
  const char *id_prefix;   // its own, when the whole course is one document; otherwise NULL
  const char *page;        // where a site puts it
  size_t language;         // its place among a website's

  // Known once it is built.
  Strings anchors;     // sorted; one that ends in "-*" stands for all that start so
  size_t points;       // of its tasks together, in hundredths
  bool has_conditions; // so each edition needs a build of its own
  LIST(NamedDraw) named_draws;
} Lesson;

// A link to a heading, which can be checked only when all lessons are built.
typedef struct {
  const Lesson *target;
  const char *anchor;
  Span place;
  bool is_lenient; // a warning is enough
} AnchorLink;

// A file that lessons show or link to. It stays on disk until it is copied, unless a page embeds
// it.
typedef struct {
  const char *real_path;
  OutputFile file;
  OutputFile as_pdf; // of an SVG, once it has been converted
  Strings copies;    // the outputs of the current document or site that it was added as
} Attachment;

// A handout is a course of one, and no site.
typedef struct {
  Setting defaults;
  Inputs *inputs;
  Format format;
  Edition edition; // a key has that of its paper, whatever its own format
  bool is_site;
  bool links_pages; // of a lone lesson: its links to others lead to their pages, not their source
  const char *output_folder;
  const char *root;     // the folder that lessons may read, or NULL for each one's own
  LIST(Lesson) lessons; // sorted by name
  LIST(AnchorLink) anchor_links;
  LIST(Attachment *) attachments;
  size_t embedded_bytes; // of the pictures in the current page
  size_t held;           // positions whose output the current document holds
  Strings linked_ids;    // for Markdown: all that the lessons' links may point at, sorted
  Pdfs pdfs;             // of a site's lessons
  Outputs *outputs;      // also gets the files that lessons refer to; NULL when printing a handout
} Course;

void check_anchor_links(const Course *course);
