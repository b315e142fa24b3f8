#include "exercise/tasks.h"

#include "doc/plain.h"
#include "exercise/pose.h"
#include "narrate/any/phrases.h"
#include "narrate/any/pictures.h"
#include "narrate/boxes.h"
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

Node *name_and_code(Narrator *n, Variants variants, const Variant *variant) {
  Node *name = variant_name(n, variants, variant);
  return SAY(n, name ? "sheet.owner" : "sheet.code", CONTENT("name", name),
             CONTENT("code", text_node(n->arena, variant->code)));
}

void add_addressee(Narrator *n, Node *into, Variants variants, const Variant *variant) {
  Node *name = variant_name(n, variants, variant);
  Slot code = CONTENT("code", text_node(n->arena, variant->code));
  add_paragraph(n->arena, into,
                SAY(n, name ? "sheet.owner" : "sheet.code",
                    CONTENT("name", styled(n->arena, STYLE_STRONG, name)), code));
  if (!variant->name || !*variant->name)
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

Node *add_box(Narrator *n, Node *parent, Box box) {
  Box *own = NEW(n->arena, Box, 1);
  *own = box;
  own->title = title_of_box(n, own, NULL);
  Node *section = add_section(n->arena, parent, ROLE_BOX);
  section->section.box = own;
  return section;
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
  if (!earlier && (is_nim || !is_told)) // a later task may point only at rules that stand here
    note_extent(page, key, exercise->number);
  page->ending = NULL; // the text that follows must state its own again
}

static Narrator *blank_narrator(const Narrator *n, const Exercise *exercise) {
  NarratorOptions options = {n->options.catalog, DETAIL_NORMAL, .is_blank = true};
  return narrator_new(n->arena, &options, exercise->trace);
}

Node *task_figure(const Narrator *n, const Exercise *exercise) {
  Position position = exercise->trace->position;
  if (exercise->lacks_figure || question_of(exercise)->form || !has_board(position))
    return NULL;
  return position_figure(blank_narrator(n, exercise), position, (Moves){0});
}

void add_task_exhibit(Narrator *n, Node *task, const Exercise *exercise) {
  if (question_of(exercise)->form)
    append(n->arena, task, question_of(exercise)->form(blank_narrator(n, exercise), exercise));
  append(n->arena, task, task_figure(n, exercise));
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

// Past this, what a key has told stays as it is, so that each solution costs the same.
enum { MOST_MENTIONS = 200 };

typedef struct {
  Deferred deferred;
  NarratorOptions options;
  const Exercise *exercise;
  Told told; // before it
} Solution;

static Document *solve(Arena *scratch, const Solution *solution, Told *told) {
  NarratorOptions options = solution->options;
  options.told = told;
  return question_of(solution->exercise)->solution(scratch, &options, solution->exercise);
}

static const Document *make_solution(Arena *scratch, const Deferred *deferred) {
  const Solution *solution = (const Solution *)deferred;
  Told *told = NEW(scratch, Told, 1);
  *told = copy_told(scratch, &solution->told);
  Document *document = solve(scratch, solution, told);
  if (!solution->options.title)
    document->body->children = children_after_first(document->body);
  return document;
}

// Only the tables and the explanations count for the next one; its rule and its position do not.
static void hear_solution(Arena *arena, Solution *solution, Told *told) {
  Told before = {.is_shared = true, .ideas = told->ideas};
  before.mentions = told->mentions;
  solution->told = copy_told(arena, &before);
  if (told->mentions.count >= MOST_MENTIONS)
    return;
  Arena *scratch = arena_new();
  Told heard = copy_told(scratch, &solution->told);
  solve(scratch, solution, &heard);
  heard.ending = told->ending;
  merge_told(told, &heard);
  arena_free(scratch);
}

Node *solution_of(const Narrator *n, const Exercise *exercise, const Node *title, int level,
                  Told *told) {
  Solution *solution = NEW(n->arena, Solution, 1);
  *solution = (Solution){{make_solution, n->arena}, n->options, exercise};
  NarratorOptions *options = &solution->options;
  options->known |= KNOWS_THEORY | (title ? 0 : KNOWS_GAME_RULES);
  options->compact = true;
  options->follows_task = !title;
  options->is_plain = exercise->ask == ASK_VALUES; // and so laid out as it was set
  options->title = title ? plain_text(n->arena, title) : NULL;
  options->level = level;
  if (told)
    hear_solution(n->arena, solution, told);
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
  Node *solution = solution_of(n, exercise, NULL, n->options.level, NULL); // the fold is its title
  append(n->arena, add_folded(n, "folded.solution", exercise->number), solution);
}
