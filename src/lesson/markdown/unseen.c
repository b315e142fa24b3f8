#include "lesson/markdown/unseen.h"

#include "lesson/markdown/scan.h"
#include "lesson/splice.h"

#include <stdlib.h>
#include <string.h>

static void splice_tex_comments(Builder *builder, Span formula) {
  for (const char *at = formula.at; at < formula.end; at += 1 + (*at == '\\'))
    if (*at == '%' && at + strcspn(at, "\n") < formula.end)
      splice_text(builder, span_part(formula, at + 1, at + strcspn(at, "\n")), "");
}

static int by_address(const void *a, const void *b) {
  const char *first = *(const char *const *)a, *second = *(const char *const *)b;
  return (first > second) - (first < second);
}

static void splice_unused_definitions(Converter *converter) {
  Strings used = converter->shown_destinations;
  SORT(used, by_address);
  size_t next = 0, index = 0;
  for (Span rest = converter->builder->lesson->body, line; take_line(&rest, &line); index++) {
    const char *label = line.at + strspn(line.at, CONTAINER_SIGNS);
    while (next < used.count && used.items[next] < line.at)
      next++;
    if (!converter->is_read[index] && *label == '[' && label[1] != '^' &&
        starts_with(label + strcspn(label, "]\n"), "]:") &&
        (next == used.count || used.items[next] >= line.end))
      splice_text(converter->builder, span_part(line, label, line.end), "");
  }
}

void splice_unseen_text(Converter *converter) {
  EACH (formula, converter->formulas.all)
    splice_tex_comments(converter->builder, formula->place);
  splice_unused_definitions(converter);
}
