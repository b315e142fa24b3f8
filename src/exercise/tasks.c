#include "exercise/tasks.h"

#include "doc/plain.h"
#include "exercise/pose.h"
#include "narrate/games/phrases.h"
#include "narrate/opening.h"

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

bool has_nim(Exercises exercises) {
  EACH (exercise, exercises)
    if (is_plain_nim(exercise->trace->position))
      return true;
  return false;
}

bool share_game(Arena *arena, Exercises exercises) {
  const char *first = game_text(arena, exercises.items->trace->position);
  EACH (exercise, exercises)
    if (!same(game_text(arena, exercise->trace->position), first))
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
  Exercises exercises = variants.items[0].exercises;
  Position first = exercises.items[0].trace->position;
  if (n->options.title)
    return text_node(n->arena, n->options.title);
  Node *title = SAY(n, "title.sheet");
  if (!share_game(n->arena, exercises))
    title = SAY(n, "title.sheet_games");
  else if (!is_plain_nim(first))
    title = game_phrase(n, "title.sheet_game", first);
  return has_rule(exercises, RULE_NORMAL) ? title : SAY(n, "title.misere", CONTENT("title", title));
}

Node *variant_name(Narrator *n, Variants variants, const Variant *variant) {
  Node *id = text_node(n->arena, variant->id);
  if (!variant->name)
    return variants.count > 1 ? SAY(n, "sheet.group", CONTENT("id", id)) : NULL;
  Node *name = *variant->name ? SAY(n, "sheet.student", CONTENT("id", id),
                                    CONTENT("name", text_node(n->arena, variant->name)))
                              : id;
  name->source = variant->source;
  return name;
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

static void tell_rules_of(Narrator *n, const Exercise *exercise, Rule rule) {
  narrator_for(n, exercise)->options.told->ending = NULL; // it may have been said pages ago
  Position position = exercise->trace->position;
  position.rule = rule;
  if (is_plain_nim(position)) {
    tell_move_rule(n);
    tell_ending(n, rule);
    return;
  }
  Told *told = n->options.told;
  n->options.told = told_nothing(n->arena); // the game is not the usual one, so always say how
  tell_game_rules(n, position);
  n->options.told = told;
  forget_told(told, "rule.move"); // tasks of Nim that follow must say so again
}

Rules tell_rules(Narrator *n, Exercises exercises) {
  Rules rules = {share_game(n->arena, exercises),
                 has_rule(exercises, RULE_NORMAL) ? RULE_NORMAL : RULE_MISERE};
  const Exercise *widest = exercises.items; // a lone heap would leave a sentence out
  EACH (exercise, exercises)
    if (state_count(exercise->trace->position) > state_count(widest->trace->position))
      widest = exercise;
  if (rules.are_told)
    tell_rules_of(n, widest, rules.ending);
  return rules;
}

void add_exceptions(const Narrator *n, Node *task, Rules rules, const Exercise *exercise) {
  Rule rule = exercise->trace->position.rule;
  if (rules.are_told && rule == rules.ending)
    return;
  NarratorOptions options = usual_options(n->arena, n->options.catalog);
  Narrator *aside = narrator_new(n->arena, &options, NULL);
  continue_in(aside, task);
  if (rules.are_told)
    tell_ending(aside, rule);
  else
    tell_rules_of(aside, exercise, rule);
}

Node *task_of(Narrator *n, const Exercise *exercise) {
  return question_of(exercise)->task(narrator_for(n, exercise), exercise);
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
  *solution = (Solution){{make_solution, n->arena}, n->options, exercise};
  solution->options.told = NULL;
  solution->options.known |= KNOWS_THEORY;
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
