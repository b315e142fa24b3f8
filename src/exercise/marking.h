// What a marker needs at hand: each task's answer, and the steps that earn part of its points.
#pragma once

#include "narrate/narrator.h"

typedef struct {
  Box box;
  Node *name;                  // that the author gave it, or NULL
  const Exercise *exercise;    // NULL for a task of the author's, which has the rest
  const Node *text, *solution; // their sections, or NULL
  Exercises drawn;             // the positions of its own that it uses
} MarkedTask;
typedef LIST(MarkedTask) MarkedTasks;

MarkedTasks tasks_to_mark(Arena *arena, Exercises exercises);
// Without `has_solutions`, nothing follows that a row could point at.
void add_marking_table(Narrator *n, MarkedTasks tasks, bool names_games, bool has_solutions);
// For the first page of a paper, where the marker writes in the points. Adds nothing if there are
// none.
void add_points_grid(Narrator *n, MarkedTasks tasks);
