#include "lesson/seeds.h"

#include "base/letters.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

const char *seed_by_name(const Builder *builder) {
  Arena *arena = builder->arena;
  const char *stem = path_without_extension(arena, path_name(builder->lesson->name));
  return arena_format(arena, "%s-%zu", slug_of(arena, stem), builder->commands + 1);
}

void record_named_draw(Builder *builder, const char *seed) {
  Arena *lasting = builder->setting.workspace->arena;
  Lesson *lesson = builder->lesson;
  PUSH(lasting, lesson->named_draws,
       (NamedDraw){arena_format(lasting, "%s", seed), lesson->name, builder->report->context});
}

// Of those with one seed the first may keep it, and that is the one at the top of the course.
static int by_seed(const void *first, const void *second) {
  const NamedDraw *a = first, *b = second;
  if (!same(a->seed, b->seed))
    return strcmp(a->seed, b->seed);
  bool a_is_below = strchr(a->lesson, '/'), b_is_below = strchr(b->lesson, '/');
  if (a_is_below != b_is_below)
    return a_is_below - b_is_below;
  return strcmp(a->lesson, b->lesson);
}

void check_named_draws(const Course *course) {
  Workspace *workspace = course->defaults.workspace;
  LIST(NamedDraw) all = {0};
  EACH (lesson, course->lessons)
    EACH (draw, lesson->named_draws)
      PUSH(workspace->arena, all, *draw);
  SORT(all, by_seed);
  const NamedDraw *first = NULL;
  EACH (draw, all) {
    if (first && same(first->seed, draw->seed))
      fail(&workspace->report, draw->place,
           "this line would draw the same tasks as one in %s, as the files' names are alike; give "
           "it a --seed of its own",
           first->lesson);
    else
      first = draw;
  }
}
