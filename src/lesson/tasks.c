#include "lesson/tasks.h"

#include "exercise/tasks.h"

static void count_task(Builder *builder, MarkedTask task) {
  Exam *exam = builder->setting.exam;
  if (builder->is_uncounted)
    task.box.points = 0;
  builder->lesson->points += task.box.points;
  if (exam && !builder->is_apart && (task.box.kind == BOX_EXERCISE || task.box.points))
    PUSH(builder->arena, exam->tasks, task);
}

void count_own_task(Builder *builder, const Box *box, Node *name) {
  count_task(builder, (MarkedTask){*box, name});
}

void count_generated_tasks(Builder *builder, const Document *line) {
  const Exam *exam = builder->setting.exam;
  Exercises exercises = line->exercises.variants.items[exam ? exam->paper : 0].exercises;
  builder->box_counts[builder->is_apart][BOX_EXERCISE] += (unsigned)exercises.count;
  EACH (exercise, exercises)
    count_task(builder, (MarkedTask){box_of_exercise(exercise), .exercise = exercise});
}
