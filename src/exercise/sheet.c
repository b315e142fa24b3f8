#include "exercise/sheet.h"

#include "exercise/tasks.h"

// "For each position…" does not suit a lecturer's single position, nor a mixture of rules.
static bool share_instruction(Exercises exercises) {
  return ask_only_moves(exercises) && (exercises.count > 1 || exercises.items[0].type) &&
         has_rule(exercises, RULE_NORMAL) != has_rule(exercises, RULE_MISERE);
}

static Node *numbered_task(Narrator *n, Exercises exercises, size_t index, bool is_instructed) {
  const Exercise *exercise = &exercises.items[index];
  Slot number = {"n", index + 1, .in_digits = true};
  Slot position = CONTENT("position", shown_position(n, exercise));
  if (is_instructed && !exercise->points)
    return SAY(n, "sheet.exercise", number, position);
  Node *task = is_instructed ? SAY(n, "title.explain", position) : task_of(n, exercises, exercise);
  return SAY(n, exercise->points ? "sheet.question_worth" : "sheet.question", number,
             NUMBER("points", exercise->points), CONTENT("task", task));
}

static void tell_tasks(Narrator *n, Exercises exercises) {
  bool is_instructed = share_instruction(exercises);
  tell_rules(n, exercises);
  TELL(n, NULL, is_instructed ? "sheet.task" : "rule.players");
  if (total_points(exercises))
    TELL(n, NULL, "sheet.total", NUMBER("points", total_points(exercises)));
  for (size_t i = 0; i < exercises.count; i++)
    add_paragraph(n->arena, add_section(n->arena, end_paragraph(n), ROLE_TASK),
                  numbered_task(n, exercises, i, is_instructed));
}

Document *narrate_sheets(Arena *arena, const NarratorOptions *options, Variants variants) {
  Narrator *n = narrator_new(arena, options, NULL);
  Node *title = sheet_title(n, variants);
  Document *document = begin_exercises(n, variants, title);
  document->body->children.count = 0; // every page has the title
  n->options.detail = DETAIL_FULL;    // and the rules
  EACH (variant, variants) {
    n->options.told = told_nothing(arena);
    Node *page = add_section(n->arena, document->body, ROLE_PAGE),
         *name = variant_name(n, variants, variant);
    add_heading(n->arena, page, n->options.level, title);
    if (name)
      add_paragraph(n->arena, page, styled(n->arena, STYLE_STRONG, name));
    if (!variant->name || !*variant->name)
      add_paragraph(n->arena, add_section(n->arena, page, ROLE_BLANK), SAY(n, "sheet.name"));
    continue_in(n, page);
    tell_tasks(n, variant->exercises);
  }
  return document;
}

static Node *add_folded(Narrator *n, const char *key, size_t number) {
  Node *folded = add_section(n->arena, end_paragraph(n), ROLE_FOLDED);
  add_paragraph(n->arena, folded, styled(n->arena, STYLE_STRONG, SAY(n, key, NUMBER("n", number))));
  return folded;
}

static void tell_folded_answers(Narrator *n, Exercises exercises) {
  Node *tasks = end_paragraph(n);
  continue_in(n, add_section(n->arena, tasks, ROLE_PAGE)); // so that paper gives nothing away
  heading(n, SAY(n, "folded.heading"));
  for (size_t i = 0; i < exercises.count; i++) {
    const Exercise *exercise = &exercises.items[i];
    add_paragraph(n->arena, add_folded(n, "folded.hint", i + 1),
                  question_of(exercise)->hint(narrator_for(n, exercise), exercise));
    Node *solution = solution_of(n, exercise, NULL, n->options.level); // the fold is its title
    append(n->arena, add_folded(n, "folded.solution", i + 1), solution);
  }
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
