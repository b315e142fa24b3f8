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
  Stones min;               // 0 unless the user has given it
  bool has_groups;          // or students, whose sheets must be equally hard
  bool is_paper;            // so they must be at each place, and not just over the sheet
  bool is_for_own_task;     // which may take a winning move for granted
} SheetPlan;

extern const char *const type_names[TYPE_COUNT];

size_t times_asked(const SheetPlan *plan, Ask ask);
// Whether a position for one question will do for the other.
bool can_swap(Ask a, Ask b);
// All but one sheet of Nim's `moves`, which is promised to its seed.
bool avoids_trivial(const SheetPlan *plan);
// Whether its positions are heaps of one game, whose order then means nothing.
bool plans_heaps(const SheetPlan *plan);
// What a game's states keep within, where the user says nothing else.
Bounds usual_bounds(const Game *game, Rule rule);
// Whether --min and --max bound its numbers, which for coins and vertices are no sizes.
bool takes_sizes(const Game *game);
