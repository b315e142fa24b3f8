// Exercises as students get them.
#pragma once

#include "narrate/narrator.h"

// For printing: a page for each variant, with a line for a name, and no answers.
Document *narrate_sheets(Arena *arena, const NarratorOptions *options, Variants variants);
// For a lesson: the tasks, and with `folded`, a hint and a solution for each.
Document *narrate_lesson_exercises(Arena *arena, const NarratorOptions *options, Variants variants,
                                   bool folded);
