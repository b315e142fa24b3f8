#include "exercise/key.h"

#include "exercise/tasks.h"
#include "narrate/boxes.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"

void tell_recipe(Narrator *n, Recipe recipe) {
  if (recipe.seed)
    TELL(n, NULL, "key.seed",
         CONTENT("seed", styled(n->arena, STYLE_CODE, text_node(n->arena, recipe.seed))));
  TELL(n, NULL, "key.command");
  Node command = {NODE_CODE_BLOCK,
                  .code_block.text =
                      arena_format(n->arena, "%s\n", printable(n->arena, recipe.command, false))};
  append(n->arena, end_paragraph(n), node_new(n->arena, command));
}

// Where a sheet mixes the rules, its title names neither.
static Node *with_rule(Narrator *n, Node *position, const Exercise *exercise, bool has_normal) {
  return has_normal && exercise->trace->position.rule == RULE_MISERE
             ? SAY(n, "title.misere", CONTENT("title", position))
             : position;
}

static void add_moves_row(Narrator *n, Node *table, const Exercise *exercise, Node *position) {
  const Trace *trace = exercise->trace;
  ADD_ROW(n->arena, table, number(n, exercise->number), position, number(n, trace->pairing->sum),
          SAY(n, key_of(n, "key", player_name(trace->winner))),
          short_moves(n, trace->position, trace->winning_moves));
}

static Node *marked_position(Narrator *n, const Exercise *exercise) {
  return named_position(n, exercise, shown_position(narrator_for(n, exercise), exercise));
}

static void add_points(Narrator *n, Node *row, size_t hundredths) {
  Slot points = points_slot(n, "n", hundredths);
  add_cell(n->arena, row,
           !hundredths   ? NULL
           : points.node ? points.node
                         : number(n, hundredths / POINT));
}

void add_exam_marking(Narrator *n, MarkedTasks tasks) {
  size_t total = 0;
  EACH (task, tasks)
    total += task->box.points;
  Node *table = add_table(n->arena, end_paragraph(n), total ? "rllr" : "rll");
  ADD_ROW(n->arena, table, SAY(n, "table.exercise"), SAY(n, "table.task"), SAY(n, "table.answer"),
          total ? SAY(n, "table.points") : NULL);
  EACH (task, tasks) {
    const Exercise *exercise = task->exercise;
    Node *row = ADD_ROW(n->arena, table,
                        (task->box.kind == BOX_EXERCISE ? box_number : box_label)(n, &task->box));
    add_cell(n->arena, row, exercise ? marked_position(n, exercise) : task->name);
    add_cell(n->arena, row,
             exercise             ? question_of(exercise)->answer(n, exercise)
             : task->has_solution ? SAY(n, "marking.below")
                                  : NULL);
    if (total)
      add_points(n, row, task->box.points);
  }
  if (!total)
    return;
  Node *row = ADD_ROW(n->arena, table, text_node(n->arena, ""), SAY(n, "table.total"),
                      text_node(n->arena, ""));
  row->row.is_total = true;
  add_points(n, row, total);
}

static void add_marking_table(Narrator *n, Exercises exercises) {
  bool is_of_one_game = share_game(n->arena, exercises) && exercises.items->ask != ASK_VALUES;
  bool only_moves = ask_only_moves(exercises) && has_nim(exercises) && is_of_one_game;
  bool has_normal = has_rule(exercises, RULE_NORMAL);
  Node *table = add_table(n->arena, end_paragraph(n), only_moves ? "rlrll" : "rll");
  if (only_moves)
    ADD_ROW(n->arena, table, SAY(n, "table.exercise"), SAY(n, "table.position"),
            SAY(n, "table.sum_header"), SAY(n, "table.winner"), SAY(n, "table.moves"));
  else
    ADD_ROW(n->arena, table, SAY(n, "table.exercise"), SAY(n, "table.position"),
            SAY(n, "table.answer"));
  EACH (exercise, exercises) {
    narrator_for(n, exercise);
    Node *position = is_of_one_game
                         ? with_rule(n, shown_position(n, exercise), exercise, has_normal)
                         : marked_position(n, exercise);
    if (only_moves)
      add_moves_row(n, table, exercise, position);
    else
      ADD_ROW(n->arena, table, number(n, exercise->number), position,
              question_of(exercise)->answer(n, exercise));
  }
}

static void tell_solutions(Narrator *n, Exercises exercises, int level) {
  bool has_normal = has_rule(exercises, RULE_NORMAL);
  EACH (exercise, exercises) {
    Node *about = with_rule(n, shown_title(n, exercise), exercise, has_normal);
    if (exercise->label)
      about = SAY(n, "key.labelled", CONTENT("label", text_node(n->arena, exercise->label)),
                  CONTENT("position", about));
    Node *title = SAY(n, "sheet.solution", {"n", exercise->number, .in_digits = true},
                      CONTENT("position", about));
    append(n->arena, end_paragraph(n), solution_of(n, exercise, title, level));
  }
}

Document *narrate_key(Arena *arena, const NarratorOptions *options, Variants variants,
                      Recipe recipe) {
  Narrator *n = narrator_new(arena, options, NULL);
  Exercises first = variants.items[0].exercises; // the others have the same rules and points
  Node *title = SAY(n, "title.key", CONTENT("title", sheet_title(n, variants)));
  n->options.title = NULL;
  Document *document = begin_exercises(n, variants, title);
  document->is_paper = document->exercises.with_answers = true;
  document->exercises.recipe = recipe;
  tell_recipe(n, recipe);
  heading(n, SAY(n, "key.marking"));
  if (total_points(first))
    TELL(n, NULL, "key.points", NUMBER("each", first.items[0].points),
         NUMBER("points", total_points(first)));
  EACH (variant, variants) {
    Node *name = variant_name(n, variants, variant);
    if (name)
      add_heading(n->arena, end_paragraph(n), n->options.level + 2, name);
    add_marking_table(n, variant->exercises);
  }
  heading(n, SAY(n, "key.solutions"));
  if (has_nim(first))
    tell_method(n, has_rule(first, RULE_NORMAL), has_rule(first, RULE_MISERE));
  EACH (variant, variants)
    EACH (exercise, variant->exercises)
      tell_general_method(n, exercise->trace->position);
  EACH (variant, variants) {
    Node *name = variant_name(n, variants, variant);
    if (name)
      add_heading(n->arena, end_paragraph(n), n->options.level + 2, name);
    tell_solutions(n, variant->exercises, n->options.level + (name ? 3 : 2));
  }
  return document;
}
