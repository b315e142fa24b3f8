#include "lesson/tasks.h"

#include "exercise/code.h"
#include "exercise/tasks.h"

static void count_task(Builder *builder, MarkedTask task) {
  Exam *exam = builder->setting.exam;
  if (builder->is_uncounted)
    task.box.points = 0;
  builder->lesson->points += task.box.points;
  if (!exam || builder->is_apart || (task.box.kind != BOX_EXERCISE && !task.box.points))
    return;
  PUSH(builder->arena, exam->tasks, task);
  if (task.exercise)
    exam->hash = with_exercise(exam->hash, task.exercise);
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

void begin_own_task(Builder *builder, const Node *section) {
  Exam *exam = builder->setting.exam;
  if (!exam || builder->is_apart)
    return;
  LAST(exam->tasks).text = section;
  builder->own_task = exam->tasks.count;
}

void begin_solution(Builder *builder, const Node *section) {
  Exam *exam = builder->setting.exam;
  if (exam && exam->tasks.count && !builder->hidden && !LAST(exam->tasks).solution)
    LAST(exam->tasks).solution = section;
}

void note_task_words(Builder *builder, Span words) {
  Exam *exam = builder->setting.exam;
  if (exam && !builder->is_apart)
    exam->hash = with_words(exam->hash, words);
}

void note_drawn_position(Builder *builder, const Exercise *drawn) {
  Exam *exam = builder->setting.exam;
  if (!exam || builder->is_apart)
    return;
  exam->hash = with_exercise(exam->hash, drawn);
  if (!builder->own_task)
    return;
  Exercises *used = &exam->tasks.items[builder->own_task - 1].drawn;
  EACH (exercise, *used)
    if (exercise->trace == drawn->trace)
      return;
  PUSH(builder->arena, *used, *drawn);
}
