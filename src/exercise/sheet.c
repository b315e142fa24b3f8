#include "exercise/sheet.h"

#include "doc/plain.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/setting.h"

static const Trace *first_trace(Variants variants) {
  return variants.items[0].exercises.items[0].trace;
}

static Node *sheet_title(Narrator *n, Variants variants) {
  Node *title = SAY(n, "title.sheet");
  if (n->options.title)
    return text_node(n->arena, n->options.title);
  return first_trace(variants)->position.rule == RULE_MISERE
             ? SAY(n, "title.misere", CONTENT("title", title))
             : title;
}

// NULL for a lone sheet. Students have a name, if only an empty one; groups have none.
static Node *variant_name(Narrator *n, Variants variants, const Variant *variant) {
  Node *id = text_node(n->arena, variant->id);
  if (!variant->name)
    return variants.count > 1 ? SAY(n, "sheet.group", CONTENT("id", id)) : NULL;
  if (!*variant->name)
    return id;
  return SAY(n, "sheet.student", CONTENT("id", id),
             CONTENT("name", text_node(n->arena, variant->name)));
}

static Document *begin_exercises(Narrator *n, Variants variants, Node *title) {
  Document *document = begin_document(n, DOCUMENT_EXERCISES, ROLE_NONE, title);
  document->exercises = (Sheets){variants, .detail = n->options.detail};
  return document;
}

static void tell_tasks(Narrator *n, const Variant *variant) {
  n->trace = variant->exercises.items[0].trace;
  tell_once(n, NULL, "rule.move");
  TELL(n, NULL, key_for_rule(n, "rule"));
  TELL(n, NULL, "sheet.task");
  for (size_t i = 0; i < variant->exercises.count; i++) {
    Position position = variant->exercises.items[i].trace->position;
    add_paragraph(n->arena, add_section(n->arena, end_paragraph(n), ROLE_TASK),
                  SAY(n, "sheet.exercise", {"n", i + 1, .in_digits = true},
                      CONTENT("position", position_node(n, position))));
  }
}

Document *narrate_sheets(Arena *arena, const NarratorOptions *options, Variants variants) {
  Narrator *n = narrator_new(arena, options, NULL);
  Node *title = sheet_title(n, variants);
  Document *document = begin_exercises(n, variants, title);
  document->body->children.count = 0; // every page has the title
  n->options.detail = DETAIL_FULL;    // and the rules
  EACH (variant, variants) {
    Node *page = add_section(n->arena, document->body, ROLE_PAGE),
         *name = variant_name(n, variants, variant);
    add_heading(n->arena, page, n->options.level, title);
    if (name)
      add_paragraph(n->arena, page, styled(n->arena, STYLE_STRONG, name));
    if (!variant->name || !*variant->name)
      add_paragraph(n->arena, add_section(n->arena, page, ROLE_BLANK), SAY(n, "sheet.name"));
    continue_in(n, page);
    tell_tasks(n, variant);
  }
  return document;
}

typedef struct {
  Deferred deferred;
  NarratorOptions options;
  const Trace *trace;
} Solution;

static const Document *make_solution(Arena *scratch, const Deferred *deferred) {
  const Solution *solution = (const Solution *)deferred;
  Document *document = narrate_explanation(scratch, &solution->options, solution->trace);
  if (!solution->options.title)
    document->body->children = children_after_first(document->body);
  return document;
}

// One exercise's walkthrough, for a reader who knows the method. `title` may be NULL for none.
static Node *solution_of(const Narrator *n, const Trace *trace, const Node *title, int level) {
  Solution *solution = NEW(n->arena, Solution, 1);
  *solution = (Solution){{make_solution}, n->options, trace};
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

static void tell_folded_answers(Narrator *n, const Variant *variant) {
  Node *tasks = end_paragraph(n);
  continue_in(n, add_section(n->arena, tasks, ROLE_PAGE)); // so that paper gives nothing away
  heading(n, SAY(n, "folded.heading"));
  for (size_t i = 0; i < variant->exercises.count; i++) {
    const Trace *trace = variant->exercises.items[i].trace;
    add_paragraph(n->arena, add_folded(n, "folded.hint", i + 1),
                  SAY(n, in_misere_endgame(trace->position) ? "folded.endgame" : "folded.sum",
                      CONTENT("binary", binary_position(n, trace->position))));
    Node *solution = solution_of(n, trace, NULL, n->options.level); // the fold is its title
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
    tell_tasks(n, variant);
    if (folded)
      tell_folded_answers(n, variant);
  }
  return document;
}

static void add_marking_table(Narrator *n, const Variant *variant) {
  Node *table = add_table(n->arena, end_paragraph(n), "rlrll");
  ADD_ROW(n->arena, table, SAY(n, "table.exercise"), SAY(n, "table.position"),
          SAY(n, "table.sum_header"), SAY(n, "table.winner"), SAY(n, "table.moves"));
  for (size_t i = 0; i < variant->exercises.count; i++) {
    const Trace *trace = n->trace = variant->exercises.items[i].trace;
    Nodes moves = {0};
    EACH (move, trace->winning_moves)
      PUSH(n->arena, moves, move_phrase(n, "move.short", *move));
    ADD_ROW(n->arena, table, number(n, i + 1), position_node(n, trace->position),
            number(n, trace->pairing->sum), SAY(n, key_of(n, "key", player_name(trace->winner))),
            moves.count ? listed(n, moves, "list.comma") : SAY(n, "key.no_move"));
  }
}

static void tell_solutions(Narrator *n, const Variant *variant, int level) {
  for (size_t i = 0; i < variant->exercises.count; i++) {
    const Trace *trace = variant->exercises.items[i].trace;
    Node *title =
        SAY(n, "sheet.solution", {"n", i + 1, .in_digits = true},
            CONTENT("position", position_title(n, "title.item",
                                               (Position){trace->position.heaps,
                                                          trace->position.count, RULE_NORMAL})));
    append(n->arena, end_paragraph(n), solution_of(n, trace, title, level));
  }
}

Document *narrate_key(Arena *arena, const NarratorOptions *options, Variants variants,
                      const char *seed) {
  Narrator *n = narrator_new(arena, options, NULL);
  Node *title = SAY(n, "title.key", CONTENT("title", sheet_title(n, variants)));
  n->options.title = NULL;
  Document *document = begin_exercises(n, variants, title);
  document->exercises.with_answers = true;
  document->exercises.seed = seed;
  heading(n, SAY(n, "key.marking"));
  TELL(n, NULL, "move.legend");
  TELL(n, NULL, "key.seed",
       CONTENT("seed", styled(n->arena, STYLE_CODE, text_node(n->arena, seed))));
  EACH (variant, variants) {
    Node *name = variant_name(n, variants, variant);
    if (name)
      add_heading(n->arena, end_paragraph(n), n->options.level + 2, name);
    add_marking_table(n, variant);
  }
  heading(n, SAY(n, "key.solutions"));
  bool misere = first_trace(variants)->position.rule == RULE_MISERE;
  tell_method(n, !misere, misere);
  EACH (variant, variants) {
    Node *name = variant_name(n, variants, variant);
    if (name)
      add_heading(n->arena, end_paragraph(n), n->options.level + 2, name);
    tell_solutions(n, variant, n->options.level + (name ? 3 : 2));
  }
  return document;
}
