// The lecturer's key: a marking sheet for each variant, then the worked solutions.
#pragma once

#include "exercise/relay.h"
#include "narrate/narrator.h"

Document *narrate_key(Arena *arena, const NarratorOptions *options, Variants variants,
                      Recipe recipe);
void tell_recipe(Narrator *n, Recipe recipe);

// Gives each exercise its `likeness`.
void compare_variants(Variants variants);
// One variant's solutions to a line of an exam. What differs between the variants stands in boxes
// of its own, which have their `variation` and are left for the exam to name.
Document *narrate_exam_solutions(Arena *arena, const NarratorOptions *options, Variants variants,
                                 size_t variant, Told *page, Relay *relay);
