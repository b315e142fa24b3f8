// The words, Czech and English, by which authors announce a solution.
#pragma once

#include "base/text.h"

// "Úloha 2 – řešení", "Hints and answers". Not an instruction, such as "Řešení zdůvodněte".
bool names_solution(Arena *arena, const char *phrase);
// "Vzorové řešení úlohy 2": it names one, and has no word that would make it a part of a sentence.
bool only_names_solution(Arena *arena, const char *phrase);
// Whether the text goes on as "zdůvodněte" does after "Řešení".
bool opens_with_instruction(Arena *arena, const char *text);
// For the name of a TeX command: "solution", "ifprintanswers".
bool is_solution_command(Arena *arena, const char *name);
