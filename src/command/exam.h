// What the `exercises` lines of an exam share. The lesson is built once for each paper.
//
// paper   the exam of one group or student
#pragma once

#include "exercise/key.h"

typedef struct {
  Variants variants;    // with the exercises of all lines so far
  LIST(Variants) lines; // the first paper chooses each line's exercises for all
  const char *seed;     // for the lines that name none; NULL to set what the lesson's page does
  bool is_seed_given, is_seed_used;
  bool distinct;

  // The paper that is being built.
  size_t paper, line;
  bool is_key;
  Told *told; // by its tasks; what a solution tells may be left out
  MarkedTasks tasks;
} Exam;
