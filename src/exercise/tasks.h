// What sheets, keys, lessons and exams all say about exercises.
#pragma once

#include "exercise/question.h"

Node *sheet_title(Narrator *n, Variants variants);
// Whose paper it is, and a line for the name unless that is known.
void add_addressee(Narrator *n, Node *into, Variants variants, const Variant *variant);
// NULL for a lone sheet. Students have a name, if only an empty one; groups have none.
Node *variant_name(Narrator *n, Variants variants, const Variant *variant);
// The same with the code of its paper, and so never NULL.
Node *name_and_code(Narrator *n, Variants variants, const Variant *variant);
Document *begin_exercises(Narrator *n, Variants variants, Node *title);

bool has_rule(Exercises exercises, Rule rule);
bool has_nim(Exercises exercises);
bool share_game(Arena *arena, Exercises exercises);
// Whether all are of the usual kind, so that one instruction or one table's header serves them.
bool ask_only_moves(Exercises exercises);
size_t total_points(Exercises exercises);

Box box_of_exercise(const Exercise *exercise);     // with no title
Node *add_box(Narrator *n, Node *parent, Box box); // which gets its title
// The position with its game, and with its rule if that is misère: "Kayles (1, 11)".
Node *named_position(Narrator *n, const Exercise *exercise, Node *position);

// How to move and who wins, whatever the page has said.
void tell_rules(Narrator *n, const Exercise *exercise);
// The game and its rules, at the start of a task, so that it can be solved out of turn. Only the
// first task of a game says how to move; `page` knows of those before.
void tell_own_rules(Narrator *n, Told *page, const Exercise *exercise);
Node *task_figure(const Narrator *n, const Exercise *exercise); // or NULL
// Its picture, or the table to fill in, where it has one.
void add_task_exhibit(Narrator *n, Node *task, const Exercise *exercise);
Node *task_of(Narrator *n, const Exercise *exercise);
// The same, after the name of the game and its rule.
Node *task_with_game(Narrator *n, const Exercise *exercise);
// Its walkthrough, for a reader who knows the method and has `told`, which learns what it tells.
// `title` is NULL if its task stands beside it; `told` may be NULL too.
Node *solution_of(const Narrator *n, const Exercise *exercise, const Node *title, int level,
                  Told *told);
// A hint and the solution, each in a fold.
void add_folded_answer(Narrator *n, const Exercise *exercise);
