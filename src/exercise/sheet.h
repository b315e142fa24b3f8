// Exercises as students get them.
#pragma once

#include "narrate/narrator.h"

// A page for each variant.
Document *narrate_sheets(Arena *arena, const NarratorOptions *options, Variants variants);
// Among the text of a lesson, as boxes like the author's own. It has a heading only with a title.
Document *narrate_lesson_exercises(Arena *arena, const NarratorOptions *options, Variants variants,
                                   bool folded);
// The same for one variant of an exam, whose tasks so far have told `page`.
Document *narrate_exam_tasks(Arena *arena, const NarratorOptions *options, Variants variants,
                             size_t variant, Told *page);
// With a heading only if the line has a title.
Document *begin_in_lesson(Narrator *n, Variants variants, bool with_answers);
