#include "lesson/exam/tasks.h"

#include "exercise/tasks.h"
#include "lesson/box.h"

static Node *add_box(Builder *builder, Node *into, BoxKind kind, size_t points) {
  Box *box = new_box(builder, kind, &(Target){0});
  box->points = (unsigned)points * POINT;
  box->title = box_title(builder, box, NULL);
  Node *section = add_section(builder->arena, into, ROLE_BOX);
  section->section.box = box;
  return section;
}

static Rules tell_exam_rules(Narrator n, const Exam *exam, Exercises exercises) {
  n.options.told->ending = NULL; // the lesson must state its own again
  n.options.told = exam->told;
  n.options.detail = DETAIL_NORMAL; // a brief key must not cost the students the rules
  Rules rules = tell_rules(&n, exercises);
  if (is_news(&n, "rule.players"))
    TELL(&n, NULL, "rule.players");
  return rules;
}

void set_exam_tasks(Builder *builder, const Setting *setting, const Document *line) {
  Arena *arena = builder->arena;
  Exercises exercises = line->exercises.variants.items[setting->exam->paper].exercises;
  Narrator *n = narrator_new(arena, &setting->narration, NULL);
  continue_in(n, line->body);
  if (n->options.title)
    add_heading(arena, line->body, n->options.level, text_node(arena, n->options.title));
  Rules rules = tell_exam_rules(*n, setting->exam, exercises);
  EACH (exercise, exercises) {
    Node *task = add_box(builder, end_paragraph(n), BOX_EXERCISE, exercise->points);
    exercise->number = task->section.box->number;
    add_paragraph(arena, task, task_of(n, exercise));
    add_exceptions(n, task, rules, exercise);
    if (setting->exam->is_key)
      append(arena, add_box(builder, line->body, BOX_SOLUTION, 0),
             solution_of(n, exercise, NULL, n->options.level));
  }
  if (!builder->is_uncounted)
    builder->lesson->points += total_points(exercises) * POINT;
}
