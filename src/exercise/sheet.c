#include "exercise/sheet.h"

#include "exercise/height.h"
#include "exercise/marking.h"
#include "exercise/pages.h"
#include "exercise/tasks.h"
#include "narrate/boxes.h"

// 4 cm and 1 cm. On a paper, the rooms of a page also share what is left of it.
enum { USUAL_ROOM = 151, LEAST_ROOM = 38 };

// The task as it stands on its own: the game, the rules and the question.
static void tell_task(const Narrator *outer, Node *task, Told *page, const Exercise *exercise) {
  NarratorOptions options = usual_options(outer->arena, outer->options.catalog);
  options.known = outer->options.known;
  Narrator *n = narrator_new(outer->arena, &options, exercise->trace);
  continue_in(n, task);
  if (has_role(task, ROLE_TASK)) {
    Box box = box_of_exercise(exercise);
    tell(n, NULL, title_of_box(n, &box, NULL));
  }
  tell_own_rules(n, page, exercise);
  tell(n, NULL, task_of(n, exercise));
  if (exercise->ask != ASK_SUM && exercise->ask != ASK_VALUES &&
      !has_heard(page, n->options.known, "rule.players")) {
    TELL(n, NULL, "rule.players");
    note_told(page, "rule.players");
  }
  add_task_exhibit(n, task, exercise);
}

static void tell_boxes(Narrator *n, Told *page, Exercises exercises, unsigned usual_room) {
  EACH (exercise, exercises) {
    Node *task = add_box(n, end_paragraph(n), box_of_exercise(exercise));
    tell_task(n, task, page, exercise);
    add_room(n->arena, task, exercise->room ? exercise->room : usual_room);
    keep_task_whole(n->arena, task);
  }
}

// Under the rules that all tasks share. "For each position…" does not suit a lecturer's only one.
static void tell_tasks_of_one_game(Narrator *n, Exercises exercises) {
  const Exercise *widest = exercises.items; // a lone heap would leave a sentence out
  EACH (exercise, exercises)
    if (state_count(exercise->trace->position) > state_count(widest->trace->position))
      widest = exercise;
  tell_rules(n, widest);
  bool is_instructed = ask_only_moves(exercises) && (exercises.count > 1 || exercises.items->type);
  TELL(n, NULL,
       !is_instructed       ? "rule.players"
       : has_nim(exercises) ? "sheet.task"
                            : "sheet.game_task");
  EACH (exercise, exercises) {
    Node *task = add_section(n->arena, end_paragraph(n), ROLE_TASK);
    Node *question =
        is_instructed
            ? named_position(n, exercise, shown_position(narrator_for(n, exercise), exercise))
            : task_with_game(n, exercise);
    add_paragraph(n->arena, task,
                  SAY(n, exercise->points ? "sheet.question_worth" : "sheet.question",
                      NUMBER("n", exercise->number), NUMBER("points", exercise->points),
                      CONTENT("task", question)));
    add_task_exhibit(n, task, exercise);
  }
}

// Tasks stand two in a row, unless they need the whole line.
static void tell_sheet(Narrator *n, Exercises exercises) {
  bool is_wide = exercises.items->room;
  EACH (exercise, exercises)
    is_wide |= question_of(exercise)->form != NULL;
  add_points_grid(n, tasks_to_mark(n->arena, exercises));
  if (is_wide)
    tell_boxes(n, n->options.told, exercises, USUAL_ROOM);
  else if (share_game(n->arena, exercises) &&
           !(has_rule(exercises, RULE_NORMAL) && has_rule(exercises, RULE_MISERE)))
    tell_tasks_of_one_game(n, exercises);
  else
    EACH (exercise, exercises)
      tell_task(n, add_section(n->arena, end_paragraph(n), ROLE_TASK), n->options.told, exercise);
}

Document *narrate_sheets(Arena *arena, const NarratorOptions *options, Variants variants) {
  Narrator *n = narrator_new(arena, options, NULL);
  Node *title = sheet_title(n, variants);
  Document *document = begin_exercises(n, variants, title);
  document->is_paper = true;
  document->body->children.count = 0; // every page has the title
  EACH (variant, variants) {
    n->options.told = told_nothing(arena);
    Node *page = add_section(n->arena, document->body, ROLE_PAGE);
    add_heading(n->arena, page, n->options.level, title);
    add_addressee(n, page, variants, variant);
    continue_in(n, page);
    tell_sheet(n, variant->exercises);
  }
  cut_into_pages(n, document->body->children, variants);
  return document;
}

static void tell_folded_answers(Narrator *n, Exercises exercises) {
  Node *tasks = end_paragraph(n);
  continue_in(n, add_section(n->arena, tasks, ROLE_PAGE)); // so that paper gives nothing away
  heading(n, SAY(n, "folded.heading"));
  EACH (exercise, exercises)
    add_folded_answer(n, exercise);
  continue_in(n, tasks);
}

Document *begin_in_lesson(Narrator *n, Variants variants, bool with_answers) {
  Document *document = begin_exercises(n, variants, sheet_title(n, variants));
  document->exercises.with_answers = with_answers;
  if (!n->options.title) {
    document->body->children.count = 0;
    n->options.level--;
  }
  return document;
}

Document *narrate_lesson_exercises(Arena *arena, const NarratorOptions *options, Variants variants,
                                   bool folded) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document = begin_in_lesson(n, variants, folded);
  EACH (variant, variants) {
    Node *name = variant_name(n, variants, variant);
    if (name)
      heading(n, name);
    tell_boxes(n, name ? told_nothing(arena) : n->options.told, variant->exercises, 0);
    if (folded)
      tell_folded_answers(n, variant->exercises);
  }
  return document;
}

Document *narrate_exam_tasks(Arena *arena, const NarratorOptions *options, Variants variants,
                             size_t variant, Told *page) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document = begin_in_lesson(n, variants, false);
  tell_boxes(n, page, variants.items[variant].exercises, LEAST_ROOM);
  n->options.told->ending = NULL; // the lesson must state its own again
  return document;
}
