// The mix: which types the exercises of every sheet have.
#pragma once

#include "base/report.h"
#include "exercise/pool.h"

typedef struct {
  Ask ask;
  // Where the places are fixed, the groups take these two in turn. Otherwise they are the same.
  ExerciseType types[2];
} Need;
typedef LIST(Need) Needs;

// Whether a need has the same place on every sheet.
bool has_fixed_places(const SheetPlan *plan);
// In the order of drawing. `sheets` must not share a position.
bool settle_mix(Arena *arena, const SheetPlan *plan, Pool *pools, size_t sheets, Needs *needs,
                Report *report);
