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
