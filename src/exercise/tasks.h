// What sheets, keys, lessons and exams all say about exercises.
#pragma once

#include "exercise/question.h"

Node *sheet_title(Narrator *n, Variants variants);
// Whose sheet it is, and with `blank`, a line for the name unless that is known.
void add_addressee(Narrator *n, Node *into, Variants variants, const Variant *variant, bool blank);
// NULL for a lone sheet. Students have a name, if only an empty one; groups have none.
Node *variant_name(Narrator *n, Variants variants, const Variant *variant);
Document *begin_exercises(Narrator *n, Variants variants, Node *title);

bool has_rule(Exercises exercises, Rule rule);
bool has_nim(Exercises exercises);
bool share_game(Arena *arena, Exercises exercises);
// Whether all are of the usual kind, so that one instruction or one table's header serves them.
bool ask_only_moves(Exercises exercises);
size_t total_points(Exercises exercises);

// What has been said above the tasks.
typedef struct {
  bool are_told; // not if the tasks are of different games
  Rule ending;
} Rules;

Rules tell_rules(Narrator *n, Exercises exercises);
// Adds to a task the rules in which it differs from those.
void add_exceptions(const Narrator *n, Node *task, Rules rules, const Exercise *exercise);
Node *task_of(Narrator *n, const Exercise *exercise);
// Its walkthrough, for a reader who knows the method. `title` may be NULL for none.
Node *solution_of(const Narrator *n, const Exercise *exercise, const Node *title, int level);
// A hint and the solution, each in a fold.
void add_folded_answer(Narrator *n, const Exercise *exercise);
