#include "lesson/medium.h"

Medium medium_of(Format format) {
  static const Medium media[NO_FORMAT] = {
      [FORMAT_TEXT] = {.formulas = FORMULAS_IN_TEXT},
      [FORMAT_HTML] = {.formulas = FORMULAS_IN_HTML, .pictures = PICTURES_EMBEDDED},
      [FORMAT_MARKDOWN] = {.keeps_source = true},
      [FORMAT_LATEX] = {.pictures = PICTURES_PRINTED, .shares_labels = true},
      [FORMAT_PDF] = {.pictures = PICTURES_PRINTED},
  };
  return media[format];
}

Edition edition_of(Format format, bool is_slides) {
  if (format == FORMAT_HTML)
    return is_slides ? EDITION_DECK : EDITION_PAGE;
  if (format == FORMAT_LATEX || format == FORMAT_PDF)
    return is_slides ? EDITION_BEAMER : EDITION_PRINT;
  return EDITION_PLAIN;
}

// As in Quarto, a deck is also HTML or LaTeX.
const char *names_of_edition(Edition edition) {
  switch (edition) {
  case EDITION_PLAIN: return "handout";
  case EDITION_PAGE: return "handout html";
  case EDITION_PRINT: return "handout pdf latex";
  case EDITION_DECK: return "slides revealjs html";
  case EDITION_BEAMER: return "slides beamer pdf latex";
  case EDITION_OTHER_SLIDES: return "slides";
  }
  return "";
}
