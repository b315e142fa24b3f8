#include "exercise/tasks.h"

#include "doc/plain.h"
#include "exercise/pose.h"
#include "narrate/any/phrases.h"
#include "narrate/any/pictures.h"
#include "narrate/narrate.h"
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

Box box_of_exercise(const Exercise *exercise) {
  return (Box){BOX_EXERCISE, (unsigned)exercise->number, (unsigned)exercise->points * POINT};
}

static Node *name_of_game(Narrator *n, Position position) {
  return is_plain_nim(position) ? game_name(n, &nim_rules)
         : sole_game(position)  ? game_name(n, sole_game(position))
                                : SAY(n, "games.sum");
}

Node *named_position(Narrator *n, const Exercise *exercise, Node *position) {
  Position whole = exercise->trace->position;
  Node *named = SAY(n, exercise->ask == ASK_VALUES ? "task.of_sizes" : "task.position",
                    CONTENT("game", name_of_game(n, whole)), CONTENT("position", position));
  return whole.rule == RULE_MISERE ? SAY(n, "title.misere", CONTENT("title", named)) : named;
}

void tell_rules(Narrator *n, const Exercise *exercise) {
  NarratorOptions options = n->options;
  n->options.told = told_nothing(n->arena);
  n->options.known = 0;
  tell_whole_rules(narrator_for(n, exercise), exercise->trace->position);
  n->options = options;
}

void tell_own_rules(Narrator *n, Told *page, const Exercise *exercise) {
  Position position = exercise->trace->position;
  const char *key = key_of(n, "task about", game_text(n->arena, position));
  size_t earlier = extent_told(page, key);
  bool is_nim = is_plain_nim(position);
  TELL(n, NULL, earlier && !is_nim ? "task.game_again" : "task.game",
       CONTENT("game", name_of_game(n, position)), NUMBER("n", earlier));
  bool is_told =
      is_nim ? has_heard(page, n->options.known, "rule.move")
             : sole_game(position) && extent_told(page, rule_mention(n, sole_game(position)));
  if (earlier || is_told)
    TELL(n, NULL, key_of(n, is_nim ? "rule" : "games.ending", rule_name(position.rule)));
  else
    tell_rules(n, exercise);
  if (!earlier)
    note_extent(page, key, exercise->number);
  page->ending = NULL; // the text that follows must state its own again
}

void add_task_exhibit(Narrator *n, Node *task, const Exercise *exercise) {
  Narrator *drawer = narrator_new(
      n->arena, &(NarratorOptions){n->options.catalog, DETAIL_NORMAL, .is_blank = true},
      exercise->trace);
  if (question_of(exercise)->form)
    append(n->arena, task, question_of(exercise)->form(drawer, exercise));
  else if (has_board(exercise->trace->position) && !exercise->lacks_figure)
    append(n->arena, task, position_figure(drawer, exercise->trace->position, (Moves){0}));
}

Node *task_of(Narrator *n, const Exercise *exercise) {
  return question_of(exercise)->task(narrator_for(n, exercise), exercise);
}

Node *task_with_game(Narrator *n, const Exercise *exercise) {
  Position position = exercise->trace->position;
  Node *game = name_of_game(n, position);
  if (position.rule == RULE_MISERE)
    game = SAY(n, "title.misere", CONTENT("title", game));
  return SAY(n, "task.with_game", CONTENT("game", game), CONTENT("task", task_of(n, exercise)));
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
  solution->options.known |= KNOWS_THEORY | (title ? 0 : KNOWS_GAME_RULES); // its task is beside it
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
