#include "lesson/markdown/one_of.h"

#include "base/random.h"

#define ONLY_EXERCISES                                                                             \
  "a box of .one-of holds only exercises, such as ::: {#exr-a points=4}, and their solutions; "    \
  "move this into one of them, or above the box"

// Groups take turns. A student's choice depends on no other student.
OneOf *begin_one_of(Builder *builder, size_t exercises) {
  OneOf *one_of = NEW(builder->arena, OneOf, 1);
  Exam *exam = builder->setting.exam;
  if (!exam || !exam->seed || !exercises)
    return one_of;
  const Variant *variant = &exam->variants.items[exam->paper];
  Random random = random_seeded(
      exam->seed, arena_format(builder->arena, "choice %zu of %s", ++exam->choices, variant->id));
  exam->is_seed_used |= variant->name != NULL;
  one_of->chosen = 1 + (variant->name ? random_below(&random, exercises) : exam->paper % exercises);
  return one_of;
}

bool passes_over(Builder *builder, OneOf *one_of, BoxKind kind, Span place) {
  one_of->met += kind == BOX_EXERCISE;
  if (kind != BOX_EXERCISE && (kind != BOX_SOLUTION || !one_of->met))
    fail(builder->report, place, ONLY_EXERCISES);
  return one_of->chosen && one_of->met != one_of->chosen;
}

void check_points(Builder *builder, OneOf *one_of, const Box *exercise, Span place) {
  if (one_of->met == 1)
    one_of->points = exercise->points;
  else if (exercise->points != one_of->points)
    fail(builder->report, place,
         "the exercises of a .one-of must have equal points, and this one differs from the first");
}

void end_one_of(Builder *builder, const OneOf *one_of, Node *section, Span place) {
  if (!one_of->met)
    fail(builder->report, place, "this .one-of has no exercise to choose from");
  EACH (block, section->children)
    if ((*block)->source) // which a box has not
      fail(builder->report, *(*block)->source, ONLY_EXERCISES);
  if (!one_of->chosen)
    return;
  EACH (block, section->children)
    if (!(*block)->source)
      (*block)->section.variation = one_of->chosen;
  section->section.variation = one_of->chosen;
}
