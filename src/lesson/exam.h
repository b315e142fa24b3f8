// A lesson as an exam: a paper for each group or student, and a key with the solutions.
#pragma once

#include "lesson/course.h"

bool is_exam(const Command *command);
// Adds both to the job's result. The course has the papers' format.
bool build_exam(Job *job, Course *course, Lesson *lesson);
