#include "exercise/sheet.h"

#include "exercise/tasks.h"

// "For each position…" does not suit a lecturer's single position.
static bool share_instruction(Exercises exercises) {
  return ask_only_moves(exercises) && (exercises.count > 1 || exercises.items[0].type);
}

static Node *numbered_task(Narrator *n, const Exercise *exercise, bool is_instructed) {
  Slot number = {"n", exercise->number, .in_digits = true};
  Slot position = CONTENT("position", shown_position(n, exercise));
  if (is_instructed && !exercise->points)
    return SAY(n, "sheet.exercise", number, position);
  Node *task = is_instructed ? SAY(n, "title.explain", position) : task_of(n, exercise);
  return SAY(n, exercise->points ? "sheet.question_worth" : "sheet.question", number,
             NUMBER("points", exercise->points), CONTENT("task", task));
}

static void tell_tasks(Narrator *n, Exercises exercises) {
  Rules rules = tell_rules(n, exercises);
  bool is_instructed = rules.are_told && share_instruction(exercises);
  const char *instruction = has_nim(exercises) ? "sheet.task" : "sheet.game_task";
  TELL(n, NULL, is_instructed ? instruction : "rule.players");
  if (total_points(exercises))
    TELL(n, NULL, "sheet.total", NUMBER("points", total_points(exercises)));
  EACH (exercise, exercises) {
    Node *task = add_section(n->arena, end_paragraph(n), ROLE_TASK);
    add_paragraph(n->arena, task, numbered_task(n, exercise, is_instructed));
    add_exceptions(n, task, rules, exercise);
  }
}

Document *narrate_sheets(Arena *arena, const NarratorOptions *options, Variants variants) {
  Narrator *n = narrator_new(arena, options, NULL);
  Node *title = sheet_title(n, variants);
  Document *document = begin_exercises(n, variants, title);
  document->is_paper = true;
  document->body->children.count = 0; // every page has the title
  n->options.detail = DETAIL_FULL;    // and the rules
  EACH (variant, variants) {
    n->options.told = told_nothing(arena);
    Node *page = add_section(n->arena, document->body, ROLE_PAGE);
    add_heading(n->arena, page, n->options.level, title);
    add_addressee(n, page, variants, variant, true);
    continue_in(n, page);
    tell_tasks(n, variant->exercises);
  }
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

Document *narrate_lesson_exercises(Arena *arena, const NarratorOptions *options, Variants variants,
                                   bool folded) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document = begin_exercises(n, variants, sheet_title(n, variants));
  document->exercises.with_answers = folded;
  EACH (variant, variants) {
    Node *name = variant_name(n, variants, variant);
    if (name)
      heading(n, name);
    tell_tasks(n, variant->exercises);
    if (folded)
      tell_folded_answers(n, variant->exercises);
  }
  return document;
}
