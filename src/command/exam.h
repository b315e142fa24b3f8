// What the papers of an exam share. The lesson is built once for each paper, and again for its key.
#pragma once

#include "exercise/marking.h"
#include "exercise/relay.h"

typedef struct {
  Variants variants;    // with the exercises of all lines so far
  LIST(Variants) lines; // of `exercises` and `draw`; the first paper chooses each one's for all
  const char *seed;     // for the lines that name none; NULL to set what the lesson's page does
  bool is_seed_given, is_seed_used;
  bool distinct;
  Relay relay; // of the key

  // The paper that is being built.
  size_t paper, line;
  size_t choices; // its boxes of .one-of so far
  bool is_key;
  Told *told; // by its tasks; what a solution tells may be left out
  MarkedTasks tasks;
  uint64_t hash; // for its code
} Exam;
