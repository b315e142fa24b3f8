// `draw`: a position of each paper's own, for a task of the author's.
#pragma once

#include "lesson/builder.h"

// `setting` is that of the line.
void run_draw(Builder *builder, Span line, Setting *setting);

// What a line or a span takes from the positions that it names.
typedef struct {
  uint64_t variation; // see doc/node.h
  bool is_misere;
} Naming;

// The text with the lesson's names replaced. What they bring is added to `naming`.
const char *with_names(Builder *builder, const char *text, Naming *naming);
