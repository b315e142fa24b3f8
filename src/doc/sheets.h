// The facts of a document of exercises.
#pragma once

#include "engine/trace.h"

typedef struct {
  const char *type;
  const Trace *trace;
} Exercise;

// The exercises of one group or student.
typedef struct {
  const char *id, *name;
  LIST(Exercise) exercises;
} Variant;

typedef LIST(Variant) Variants;

typedef enum { DETAIL_BRIEF, DETAIL_NORMAL, DETAIL_FULL } Detail;

typedef struct {
  Variants variants;
  bool with_answers;
  const char *seed; // only where students will not see it
  Detail detail;    // of the solutions
} Sheets;
