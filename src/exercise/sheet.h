// The documents made from chosen exercises.
#pragma once

#include "narrate/narrator.h"
#include "render/render.h"

// For printing: a page for each variant, with a line for a name, and no answers.
Document *narrate_sheets(Narrator *n, Variants variants);
// For a lesson: the tasks, and with `folded`, a hint and a solution for each.
Document *narrate_lesson_exercises(Narrator *n, Variants variants, bool folded);
Document *narrate_key(Narrator *n, Variants variants, const char *seed);

// A question bank for Moodle's XML importer.
const char *write_moodle(const Document *exercises, Detail detail, const Rendering *rendering);
