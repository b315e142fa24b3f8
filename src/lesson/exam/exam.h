// A lesson as an exam: a paper for each group or student, and a key with the solutions.
#pragma once

#include "lesson/course.h"

// Whether the options make any lesson one.
bool asks_for_papers(const Command *command);
// Adds both to the job's result. The course has the papers' format.
bool build_exam(Job *job, Course *course, Lesson *lesson);
