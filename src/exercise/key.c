#include "exercise/key.h"

#include "exercise/code.h"
#include "exercise/marking.h"
#include "exercise/pose.h"
#include "exercise/sheet.h"
#include "exercise/tasks.h"
#include "narrate/any/phrases.h"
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

static bool is_same_in_all(Variants variants, size_t place) {
  uint64_t first = with_exercise(0, &variants.items->exercises.items[place]);
  EACH (variant, variants)
    if (with_exercise(0, &variant->exercises.items[place]) != first)
      return false;
  return true;
}

static void add_moves_table(Narrator *n, Exercises exercises) {
  Node *table = add_table(n->arena, end_paragraph(n), "rlrll");
  ADD_ROW(n->arena, table, SAY(n, "table.exercise"), SAY(n, "table.position"),
          SAY(n, "table.sum_header"), SAY(n, "table.winner"), SAY(n, "table.moves"));
  EACH (exercise, exercises) {
    const Trace *trace = narrator_for(n, exercise)->trace;
    ADD_ROW(n->arena, table, number(n, exercise->number), shown_position(n, exercise),
            number(n, trace->pairing->sum), SAY(n, key_of(n, "key", player_name(trace->winner))),
            short_moves(n, trace->position, trace->winning_moves));
  }
}

// A sheet of one game and one rule has them in its title.
static void add_sheet_marking(Narrator *n, Exercises exercises) {
  bool is_uniform = share_game(n->arena, exercises) && exercises.items->ask != ASK_VALUES &&
                    !(has_rule(exercises, RULE_NORMAL) && has_rule(exercises, RULE_MISERE));
  if (is_uniform && ask_only_moves(exercises) && has_nim(exercises))
    add_moves_table(n, exercises);
  else
    add_marking_table(n, tasks_to_mark(n->arena, exercises), !is_uniform, false);
}

static void tell_solution(Narrator *n, const Exercise *exercise, bool has_normal, int level) {
  Node *about = with_rule(n, shown_title(n, exercise), exercise, has_normal);
  if (exercise->label)
    about = SAY(n, "key.labelled", CONTENT("label", text_node(n->arena, exercise->label)),
                CONTENT("position", about));
  Node *title = SAY(n, "sheet.solution", {"n", exercise->number, .in_digits = true},
                    CONTENT("position", about));
  append(n->arena, end_paragraph(n), solution_of(n, exercise, title, level, n->options.told));
}

// Under a heading, unless `name` is NULL.
static void tell_solutions(Narrator *n, Node *name, Exercises exercises, HeapList places) {
  bool has_normal = has_rule(exercises, RULE_NORMAL);
  if (name && places.count)
    add_heading(n->arena, end_paragraph(n), n->options.level + 2, name);
  EACH (place, places)
    tell_solution(n, &exercises.items[*place], has_normal, n->options.level + (name ? 3 : 2));
}

static void tell_all_solutions(Narrator *n, Variants variants) {
  Exercises first = variants.items[0].exercises;
  heading(n, SAY(n, "key.solutions"));
  if (has_nim(first))
    tell_method(n, has_rule(first, RULE_NORMAL), has_rule(first, RULE_MISERE));
  EACH (variant, variants)
    EACH (exercise, variant->exercises)
      tell_general_method(n, exercise->trace->position);
  HeapList shared = {0}, own = {0};
  for (size_t place = 0; place < first.count; place++) {
    HeapList *places = is_same_in_all(variants, place) ? &shared : &own;
    PUSH(n->arena, *places, place);
  }
  tell_solutions(n, variants.count > 1 ? SAY(n, "key.all") : NULL, first, shared);
  EACH (variant, variants)
    tell_solutions(n, variant_name(n, variants, variant), variant->exercises, own);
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
    add_heading(arena, end_paragraph(n), n->options.level + 2, name_and_code(n, variants, variant));
    add_sheet_marking(n, variant->exercises);
  }
  if (!is_brief(n))
    tell_all_solutions(n, variants);
  return document;
}

void compare_variants(Variants variants) {
  Arena *scratch = arena_new();
  for (size_t place = 0; place < variants.items->exercises.count; place++) {
    Exercises all = {0};
    EACH (variant, variants)
      PUSH(scratch, all, variant->exercises.items[place]);
    Likeness likeness = LIKE_IN_NOTHING;
    if (share_game(scratch, all))
      likeness = is_same_in_all(variants, place) ? LIKE_IN_ALL : LIKE_IN_GAME;
    EACH (variant, variants)
      variant->exercises.items[place].likeness = likeness;
  }
  arena_free(scratch);
}

static void tell_what_is_asked(Narrator *n, const Exercise *exercise) {
  const char *key = key_of(n, "key.asked", ask_names[exercise->ask]);
  if (exercise->ask == ASK_VALUES && exercise->trace->position.rule == RULE_MISERE)
    key = "key.asked.letters";
  TELL(n, NULL, key);
  if (exercise->ask == ASK_VALUES && asked_period(exercise->trace))
    TELL(n, NULL, "key.asked.period");
}

static void tell_exam_solution(Narrator *n, Told *page, const Exercise *exercise) {
  Node *parent = end_paragraph(n);
  NarratorOptions options = usual_options(n->arena, n->options.catalog);
  options.known = n->options.known;
  Narrator *task = narrator_new(n->arena, &options, exercise->trace);
  continue_in(task, add_box(n, parent, box_of_exercise(exercise)));
  if (exercise->likeness != LIKE_IN_NOTHING)
    tell_own_rules(task, page, exercise);
  Node *solution = add_box(n, parent, (Box){BOX_SOLUTION});
  if (exercise->likeness == LIKE_IN_ALL) {
    tell(task, NULL, task_of(task, exercise));
  } else {
    tell_what_is_asked(task, exercise);
    Node *position = shown_position(task, exercise);
    ((Box *)solution->section.box)->title = NULL;
    solution->section.variation = with_exercise(1, exercise);
    add_paragraph(
        n->arena, solution,
        exercise->likeness == LIKE_IN_GAME && exercise->ask != ASK_VALUES
            ? SAY(n, "key.position", CONTENT("position", position))
            : SAY(n, "box.title", CONTENT("label", named_position(n, exercise, position))));
  }
  append(n->arena, solution, solution_of(n, exercise, NULL, n->options.level + 1, n->options.told));
}

Document *narrate_exam_solutions(Arena *arena, const NarratorOptions *options, Variants variants,
                                 size_t variant, Told *page, Relay *relay) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document = begin_in_lesson(n, variants, true);
  Exercises exercises = variants.items[variant].exercises;
  for (size_t place = 0; place < exercises.count; place++) {
    begin_place(relay, n->options.told);
    tell_exam_solution(n, page, &exercises.items[place]);
    end_place(relay, n->options.told, true);
  }
  n->options.told->ending = NULL; // the lesson must state its own again
  return document;
}
