// What a sheet of chosen positions is to hold.
#pragma once

#include "doc/sheets.h"

typedef enum {
  TYPE_ZERO,
  TYPE_SINGLE,
  TYPE_SEVERAL,
  TYPE_TRAP,
  TYPE_ENDGAME,
  TYPE_COUNT
} ExerciseType;

typedef struct {
  size_t count, fewest_heaps, most_heaps;
  Stones max;
  Rule rule;
  const char *seed;
  bool has_mix;
  size_t mix[TYPE_COUNT]; // proportions
  Asks asks;
  bool distinct;            // no two variants share a position
  Variants earlier;         // in an exam: what each variant has had already; otherwise none
  LIST(const Game *) games; // none for Nim; several for a sum with one state of each
  bool has_heaps, has_max;  // from the user, and not just usual
} SheetPlan;

// Whether its positions are heaps of one game, whose order then means nothing.
bool plans_heaps(const SheetPlan *plan);
// What a game's states keep within, where the user says nothing else.
Bounds usual_bounds(const Game *game, Rule rule);
