// What reading a lesson needs to know of its output. The parser asks this, and knows no format.
#pragma once

#include "command/formats.h"

typedef struct {
  enum { FORMULAS_IN_TEX, FORMULAS_IN_HTML, FORMULAS_IN_TEXT } formulas;
  enum { PICTURES_NAMED, PICTURES_EMBEDDED, PICTURES_PRINTED } pictures;
  // The author's text is copied for a site generator, with our parts spliced in. Its headings,
  // boxes, ids and formulas then stay as they are, and so may whatever only the generator knows.
  bool keeps_source;
  bool shares_labels; // of equations, with a LaTeX document of the user's around it
} Medium;

Medium medium_of(Format format);

// What the conditions of a box tell apart.
typedef enum {
  EDITION_PLAIN,
  EDITION_PAGE,
  EDITION_PRINT,
  EDITION_DECK,
  EDITION_BEAMER,
  EDITION_OTHER_SLIDES, // which only pandoc writes
} Edition;

#define EDITION_NAMES "html pdf latex beamer revealjs slides handout"

Edition edition_of(Format format, bool is_slides);
// Those of EDITION_NAMES that it answers to.
const char *names_of_edition(Edition edition);
