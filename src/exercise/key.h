// The lecturer's key: a marking table for each variant, then the worked solutions.
#pragma once

#include "narrate/narrator.h"

Document *narrate_key(Arena *arena, const NarratorOptions *options, Variants variants,
                      Recipe recipe);
void tell_recipe(Narrator *n, Recipe recipe);
// A row of an exam's marking table.
typedef struct {
  Box box;
  Node *name;               // that the author gave it, or NULL
  const Exercise *exercise; // NULL for a task of the author's
  bool has_solution;
} MarkedTask;
typedef LIST(MarkedTask) MarkedTasks;

void add_exam_marking(Narrator *n, MarkedTasks tasks);
