// What marienbad.lua tells of a document. The filter decides nothing: the front matter and the
// boxes are read here, by the code that reads a lesson's.
#pragma once

#include "lesson/guest/requests.h"

typedef enum { FATE_SHOWN, FATE_SPOKEN, FATE_LEFT_OUT } Fate;

typedef struct {
  Lesson lesson; // with the settings of the front matter
  Requests requests;
  LIST(Fate) fates; // of the boxes, in the order in which they open
} Filtered;

// Refuses a document whose solutions must be withheld, since only `build` can do that.
bool read_filtered(Arena *arena, Span text, Filtered *document, Report *report);
// As the filter knows it.
const char *fate_name(Fate fate);
