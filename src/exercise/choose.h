// exercise/ chooses positions for students and makes sheets, keys and question banks of them.
// What a seed gives is a promise: users keep seeds.
//
// plan      the options and the seed
// type      what makes a position instructive, such as a trap for "move in the largest heap"
// mix       how many exercises of each type a sheet has
// ask       the kind of an exercise's question
// variant   the exercises of one group or one student
#pragma once

#include "base/report.h"
#include "doc/document.h"

typedef enum {
  TYPE_ZERO,
  TYPE_SINGLE,
  TYPE_SEVERAL,
  TYPE_TRAP,
  TYPE_ENDGAME,
  TYPE_COUNT
} ExerciseType;

extern const char *const type_names[TYPE_COUNT];

typedef struct {
  size_t count, fewest_heaps, most_heaps;
  Stones max;
  Rule rule;
  const char *seed;
  bool has_mix;
  size_t mix[TYPE_COUNT]; // proportions
  Asks asks;
  bool distinct;    // no two variants share a position
  Variants earlier; // in an exam: what each variant has had already; otherwise none
  HeapGame *game;   // a take game, or NULL for Nim
} SheetPlan;

// Fills in the exercises of each variant. They depend only on the plan and the variant's id, and
// if they must be distinct, on the variants before it.
bool choose_exercises(Arena *arena, const SheetPlan *plan, Variants variants, Report *report);
