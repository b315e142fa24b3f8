// The exercises that ask for a table of values. They are about a game, and so stand outside the
// mix.
#pragma once

#include "base/report.h"
#include "exercise/plan.h"

// As `choose_exercises`, for a plan that may ask for some.
bool choose_with_tables(Arena *arena, const SheetPlan *plan, Variants variants, Report *report);
