// The same job for each lesson of a course, on several threads.
#pragma once

#include "lesson/site/state.h"

// The job gets a copy of the site, with its own workspace, inputs and outputs. What it reports and
// adds is merged in the order of the lessons, so the result does not depend on the threads.
// `progress` may be NULL.
void for_each_lesson(Site *site, size_t total, void (*job)(Site *site, size_t index),
                     Progress progress);
