// The tasks of a lesson, the author's and the generated ones alike: their count and their points.
#pragma once

#include "lesson/builder.h"

// For a box of the author's, or a command's output that is numbered as one. `name` may be NULL.
void count_own_task(Builder *builder, const Box *box, Node *name);
// For the document of an `exercises` line.
void count_generated_tasks(Builder *builder, const Document *line);
