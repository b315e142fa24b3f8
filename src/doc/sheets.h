// The facts of a document of exercises.
#pragma once

#include "base/span.h"
#include "engine/trace.h"

// The kinds of question.
typedef enum {
  ASK_MOVES,
  ASK_SUM,
  ASK_COUNT,
  ASK_FIND,
  ASK_MISTAKE,
  ASK_VALUES,
  NUMBER_OF_ASKS
} Ask;
typedef LIST(Ask) Asks;

extern const char *const ask_names[NUMBER_OF_ASKS];

// The kind of a sheet's exercise, counted from 0. The kinds take turns; none means ASK_MOVES.
Ask ask_at(Asks asks, size_t place);

// How far the exercises at one place of all variants agree.
typedef enum { LIKE_IN_NOTHING, LIKE_IN_GAME, LIKE_IN_ALL } Likeness;

typedef struct {
  Ask ask;
  // Of the position that the student sees; for a mistake, the check of the move; or of the values.
  const Trace *trace;
  const Refutation *mistake;
  Stones missing;    // the heap to find
  const char *type;  // of a position that was chosen for the mix, or NULL
  const char *label; // from the lecturer's file, or NULL
  size_t number;     // on its sheet, or among all the tasks of a lesson
  size_t points;     // or 0
  unsigned room;     // to write in, in pixels; or 0
  bool lacks_figure;
  Likeness likeness; // for the key of an exam
} Exercise;

typedef LIST(Exercise) Exercises;

// That a table of values asks for: one that is proved, and that the table shows twice. Or NULL.
const Pattern *asked_period(const Trace *values);

// The exercises of one group or student.
typedef struct {
  const char *id, *name;
  Exercises exercises;
  const Span *source; // the student's line in a roster, or NULL
  const char *code;   // made from its tasks; it stands on the paper and in the key
} Variant;

typedef LIST(Variant) Variants;

typedef enum { DETAIL_BRIEF, DETAIL_NORMAL, DETAIL_FULL } Detail;

// How to get the same exercises again.
typedef struct {
  const char *seed; // NULL if nothing was left to chance
  const char *command;
} Recipe;

typedef struct {
  Variants variants;
  bool with_answers;
  Recipe recipe; // only where students will not see it
  Detail detail; // of the solutions
  bool is_exam;  // whose variants each need one task of every number
} Sheets;
