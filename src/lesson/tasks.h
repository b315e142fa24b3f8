// The tasks of a lesson, the author's and the generated ones alike: their count and their points.
#pragma once

#include "lesson/builder.h"

// For a box of the author's, or a command's output that is numbered as one. `name` may be NULL.
void count_own_task(Builder *builder, const Box *box, Node *name);
// For the document of an `exercises` line.
void count_generated_tasks(Builder *builder, const Document *line);

// For the marking sheet and the code of a paper; outside an exam they do nothing.
void begin_own_task(Builder *builder, const Node *section); // that has just been counted
void begin_solution(Builder *builder, const Node *section);
void note_task_words(Builder *builder, Span words);
void note_drawn_position(Builder *builder, const Exercise *drawn);
