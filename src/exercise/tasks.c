#include "exercise/tasks.h"

#include "doc/plain.h"
#include "narrate/setting.h"

bool has_rule(Exercises exercises, Rule rule) {
  EACH (exercise, exercises)
    if (exercise->trace->position.rule == rule)
      return true;
  return false;
}

bool ask_only_moves(Exercises exercises) {
  EACH (exercise, exercises)
    if (exercise->ask != ASK_MOVES)
      return false;
  return true;
}

size_t total_points(Exercises exercises) {
  size_t total = 0;
  EACH (exercise, exercises)
    total += exercise->points;
  return total;
}

Node *sheet_title(Narrator *n, Variants variants) {
  Node *title = SAY(n, "title.sheet");
  if (n->options.title)
    return text_node(n->arena, n->options.title);
  return has_rule(variants.items[0].exercises, RULE_NORMAL)
             ? title
             : SAY(n, "title.misere", CONTENT("title", title));
}

Node *variant_name(Narrator *n, Variants variants, const Variant *variant) {
  Node *id = text_node(n->arena, variant->id);
  if (!variant->name)
    return variants.count > 1 ? SAY(n, "sheet.group", CONTENT("id", id)) : NULL;
  if (!*variant->name)
    return id;
  return SAY(n, "sheet.student", CONTENT("id", id),
             CONTENT("name", text_node(n->arena, variant->name)));
}

void add_addressee(Narrator *n, Node *into, Variants variants, const Variant *variant, bool blank) {
  Node *name = variant_name(n, variants, variant);
  if (name)
    add_paragraph(n->arena, into, styled(n->arena, STYLE_STRONG, name));
  if (blank && (!variant->name || !*variant->name))
    add_paragraph(n->arena, add_section(n->arena, into, ROLE_BLANK), SAY(n, "sheet.name"));
}

Document *begin_exercises(Narrator *n, Variants variants, Node *title) {
  Document *document = begin_document(n, DOCUMENT_EXERCISES, ROLE_NONE, title);
  document->exercises = (Sheets){variants, .detail = n->options.detail};
  return document;
}

void tell_rules(Narrator *n, Exercises exercises) {
  tell_move_rule(n);
  n->options.told->ending = NULL; // a task must not depend on what was said pages ago
  tell_ending(n, has_rule(exercises, RULE_NORMAL) ? RULE_NORMAL : RULE_MISERE);
}

Node *task_of(Narrator *n, Exercises exercises, const Exercise *exercise) {
  Node *task = question_of(exercise)->task(narrator_for(n, exercise), exercise);
  if (exercise->trace->position.rule == RULE_MISERE && has_rule(exercises, RULE_NORMAL))
    return SAY(n, "ask.misere", CONTENT("task", task));
  return task;
}

typedef struct {
  Deferred deferred;
  NarratorOptions options;
  const Exercise *exercise;
} Solution;

static const Document *make_solution(Arena *scratch, const Deferred *deferred) {
  const Solution *solution = (const Solution *)deferred;
  const Exercise *exercise = solution->exercise;
  Document *document = question_of(exercise)->solution(scratch, &solution->options, exercise);
  if (!solution->options.title)
    document->body->children = children_after_first(document->body);
  return document;
}

Node *solution_of(const Narrator *n, const Exercise *exercise, const Node *title, int level) {
  Solution *solution = NEW(n->arena, Solution, 1);
  *solution = (Solution){{make_solution}, n->options, exercise};
  solution->options.told = told_everything(n->arena);
  solution->options.compact = true;
  solution->options.title = title ? plain_text(n->arena, title) : NULL;
  solution->options.level = level;
  return deferred_node(n->arena, &solution->deferred);
}

static Node *add_folded(Narrator *n, const char *key, size_t number) {
  Node *folded = add_section(n->arena, end_paragraph(n), ROLE_FOLDED);
  add_paragraph(n->arena, folded, styled(n->arena, STYLE_STRONG, SAY(n, key, NUMBER("n", number))));
  return folded;
}

void add_folded_answer(Narrator *n, const Exercise *exercise) {
  add_paragraph(n->arena, add_folded(n, "folded.hint", exercise->number),
                question_of(exercise)->hint(narrator_for(n, exercise), exercise));
  Node *solution = solution_of(n, exercise, NULL, n->options.level); // the fold is its title
  append(n->arena, add_folded(n, "folded.solution", exercise->number), solution);
}
