// exercise/ chooses positions for students and makes sheets, keys and question banks of them.
// What a seed gives is a promise: users keep seeds.
//
// plan      the options and the seed
// type      what makes a position instructive, such as a trap for "move in the largest heap"
// mix       how many exercises of each type a sheet has
// ask       the kind of an exercise's question
// need      one exercise of every sheet: its ask and its type
// model     a position that no student gets, and that all positions of a need are like
// variant   the exercises of one group or one student
#pragma once

#include "base/report.h"
#include "exercise/plan.h"

// Fills in the exercises of each variant. They depend only on the plan and the variant's id, and
// for groups and distinct sheets, on the variants before it.
bool choose_exercises(Arena *arena, const SheetPlan *plan, Variants variants, Report *report);
