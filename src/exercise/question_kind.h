// The parts of one kind of question.
#pragma once

#include "exercise/gaps.h"

// The functions that take a narrator need it from `narrator_for`.
typedef struct {
  Node *(*task)(Narrator *n,
                const Exercise *exercise); // what to do, for a reader who has the rules
  Node *(*hint)(Narrator *n, const Exercise *exercise);
  Node *(*answer)(Narrator *n, const Exercise *exercise); // short enough for a table's cell
  Document *(*solution)(Arena *arena, const NarratorOptions *options, const Exercise *exercise);
  Quiz (*quiz)(Narrator *n, const Exercise *exercise);
  Node *(*form)(Narrator *n, const Exercise *exercise); // to fill in, if `n` is blank; or NULL
} Question;
