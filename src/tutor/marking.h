// One exercise as a task of practice: what it asks, whether an answer is right, and its hints.
#pragma once

#include "tutor/answers.h"

typedef struct {
  const Exercise *exercise;
  Position position; // where the student is to move: after the mistake, if it can be punished
  bool wants_move;   // or else a number
  bool asks_for_reply;
} Task;

typedef enum { ANSWER_RIGHT, ANSWER_WRONG, ANSWER_UNREAD } Grade;

Task task_for(const Exercise *exercise);
Node *task_sentence(Narrator *n, const Task *task);
Readings readings_of(Narrator *n, const Task *task, const char *text);
// Tells the verdict on the text of a reading, and what is wrong without giving the answer away.
Grade mark_answer(Narrator *n, const Task *task, const char *text);
// From the gentlest to the plainest.
Nodes hints_for(Narrator *n, const Task *task);
