#include "narrate/law.h"

#include "games/moves.h"
#include "narrate/any/documents.h"
#include "narrate/any/phrases.h"
#include "narrate/expressions.h"
#include "narrate/figures.h"
#include "narrate/nim/solution.h"
#include "narrate/opening.h"

enum { POSITIONS_NAMED = 8 };

static const char *const kinds[] = {[LAW_OF_P] = "p", [LAW_OF_N] = "n", [LAW_OF_VALUE] = "value"};

static bool is_of_heads(const Law *law) {
  return law->summands.items->game->notation == NOTATION_COINS;
}

// "n", or "(a, b)"
static Node *letters_node(Narrator *n, const Law *law) {
  Strings words = law->clause.words;
  bool is_one = law->clause.letters.count == 1;
  take_formula(n, &words, is_one ? "(" : "P N g");
  return take_formula(n, &words, is_one ? ")" : "iff =");
}

// `limit` gets the words after its "if".
static Node *law_itself(Narrator *n, const Law *law, Strings *limit) {
  *limit = law->clause.words;
  if (law->kind == LAW_OF_VALUE)
    return take_formula(n, limit, "if");
  take_formula(n, limit, "iff");
  Strings condition = *limit;
  take_formula(n, limit, "if");
  condition.count -= limit->count + (limit->count > 0);
  return SAY(n, key_of(n, "law", kinds[law->kind]), CONTENT("position", letters_node(n, law)),
             CONTENT("condition", condition_node(n, condition)));
}

Node *law_phrase(Narrator *n, const Law *law) {
  Strings limit;
  Node *claim = law_itself(n, law, &limit);
  if (!limit.count)
    return claim;
  return SAY(n, "law.limited", CONTENT("claim", claim), CONTENT("limit", condition_node(n, limit)));
}

static void state_law(Narrator *n, const Step *step, const Law *law) {
  Strings limit;
  Slot claim = CONTENT("claim", law_itself(n, law, &limit));
  const char *key = law->kind == LAW_OF_VALUE ? "law.statement.value" : "law.statement";
  begin_slide(n, "");
  meet_needs(n, key);
  if (is_of_heads(law))
    TELL(n, NULL, "law.heads", CONTENT("position", letters_node(n, law)));
  begin_slide(n, "");
  begin_section(n, ROLE_STATEMENT);
  if (limit.count)
    tell(n, step,
         SAY(n, key_of(n, key, "limited"), claim, CONTENT("limit", condition_node(n, limit))));
  else
    tell(n, step, SAY(n, key, claim));
  explain_signs(n, &law->clause);
}

static Node *shown(Narrator *n, Position position) {
  if (position.states.count == 1 && stands_apart(position.states.items->game))
    return state_node(n, *position.states.items);
  return position_node(n, position);
}

static Node *positions_listed(Narrator *n, Positions positions, size_t count) {
  Nodes items = {0};
  for (size_t i = 0; i < positions.count && i < POSITIONS_NAMED; i++)
    PUSH(n->arena, items, shown(n, positions.items[i]));
  return listed_with_rest(n, items, count, "list.and");
}

static Node *quantity_node(Narrator *n, Quantity quantity) {
  const char *top =
      arena_format(n->arena, "%s%s", quantity.top < 0 ? "−" : "",
                   decimal((Stones)(quantity.top < 0 ? -quantity.top : quantity.top)).digits);
  if (quantity.bottom == 1)
    return text_node(n->arena, top);
  return text_node(n->arena,
                   arena_format(n->arena, "%s/%s", top, decimal((Stones)quantity.bottom).digits));
}

static void tell_mex(Narrator *n, const Step *step, const char *key) {
  const LawCase *example = step->law_case;
  Nodes options = {0};
  for (size_t i = 0; i < example->others.count; i++)
    PUSH(n->arena, options,
         SAY(n, "classics.coins.option", CONTENT("row", shown(n, example->others.items[i])),
             NUMBER("value", example->labels.items[i])));
  if (options.count)
    TELL(n, step, key, CONTENT("position", shown(n, example->position)),
         CONTENT("options", listed(n, options, "list.and")),
         CONTENT("formula",
                 mex_formula(n, as_set(n->arena, example->labels), number(n, example->label))));
}

static void tell_counterexample(Narrator *n, const Step *step, const Audit *audit) {
  Node *position = shown(n, audit->position);
  if (is_of_heads(&audit->law))
    position = number(n, *audit->letters.items);
  const char *key = audit->label ? "law.false.n" : "law.false.p";
  TELL(n, step, "claim.fails");
  TELL(n, step, audit->law.kind == LAW_OF_VALUE ? "law.false.value" : key,
       CONTENT("position", position), CONTENT("claimed", quantity_node(n, audit->claimed)),
       NUMBER("value", audit->label));
  if (!can_move(audit->position) && !is_of_heads(&audit->law)) {
    TELL(n, NULL, audit->law.kind == LAW_OF_VALUE ? "law.over.value" : key_for_rule(n, "law.over"));
    return;
  }
  begin_slide(n, "");
  show_exhibit(n, NULL);
  heading(n, SAY(n, "law.counterexample", CONTENT("position", position)));
  n->options.level++;
  n->options.follows_task = true; // the rules have been told
  if (n->trace->method != METHOD_NIM) {
    tell_game_example(n);
    EACH_STEP (mex, n->trace, STEP_LAW_CASE)
      tell_mex(n, mex, "law.mex.truth");
    return;
  }
  n->start = draw_position(n, n->trace->position, NULL);
  Story story = solution_story(n->trace);
  tell_story(n, &story);
}

static void tell_how_sure(Narrator *n, const Step *step, const Audit *audit) {
  static const char *const keys[] = {[ONLY_CHECKED] = "law.checked",
                                     [PROVED_BY_PERIOD] = "law.by_period",
                                     [PROVED_BY_ALL_CASES] = "law.by_cases"};
  Node *range = SAY(n, "law.range", NUMBER("n", audit->law.clause.letters.count),
                    NUMBER("bound", audit->checked_up_to));
  TELL(n, step, keys[audit->proof], CONTENT("range", range), NUMBER("period", audit->period),
       NUMBER("count", audit->positions));
}

static void tell_ends(Narrator *n, const Step *step) {
  const LawCase *ends = step->law_case;
  TELL(n, step, key_for_rule(n, "law.ends"));
  if (ends->count > ends->others.count)
    TELL(n, step, "law.ends.some",
         CONTENT("positions", positions_listed(n, ends->others, ends->others.count)));
  else
    TELL(n, step, "law.ends.found", NUMBER("n", ends->count),
         CONTENT("positions", positions_listed(n, ends->others, ends->count)));
}

static void tell_from_n(Narrator *n, const Step *step) {
  const LawCase *example = step->law_case;
  TELL(n, step, key_for_rule(n, "law.from_n"));
  for (size_t i = 0; i < example->others.count; i++)
    if (!example->labels.items[i]) {
      TELL(n, step, "law.from_n.example", CONTENT("position", shown(n, example->position)),
           CONTENT("option", shown(n, example->others.items[i])));
      return;
    }
}

static void tell_case(Narrator *n, const Step *step, Node *list) {
  const LawCase *example = step->law_case;
  if (example->kind == CASE_OUTSIDE)
    begin_slide(n, "");
  else if (list)
    begin_item(n, list, "");
  switch (example->kind) {
  case CASE_ENDS: tell_ends(n, step); break;
  case CASE_FROM_P:
    TELL(n, step, "law.from_p");
    if (example->others.count)
      TELL(n, step, "law.from_p.example", CONTENT("position", shown(n, example->position)),
           NUMBER("n", example->others.count),
           CONTENT("options", positions_listed(n, example->others, example->others.count)));
    break;
  case CASE_FROM_N: tell_from_n(n, step); break;
  case CASE_MEX:
    TELL(n, step, "law.mex");
    tell_mex(n, step, "law.mex.example");
    break;
  case CASE_OUTSIDE:
    TELL(n, step, "law.outside", CONTENT("position", shown(n, example->position)),
         CONTENT("option", shown(n, *example->others.items)));
    break;
  }
}

// On slides, it appears below what went before.
static void share_frame(Narrator *n) {
  if (n->cue)
    n->cue->is_item = n->cue->after_pause = true;
}

static void tell_shape_of_proof(Narrator *n, const Audit *audit) {
  Node *list = NULL;
  begin_slide(n, "");
  subheading(n, audit->proof ? "heading.direct_proof" : "heading.how_to_prove");
  if (audit->law.kind != LAW_OF_VALUE) {
    TELL(n, NULL, "law.shape");
    list = add_list(n->arena, end_paragraph(n), 1);
  }
  EACH_STEP (step, n->trace, STEP_LAW_CASE)
    tell_case(n, step, list);
  if (audit->proof)
    return;
  begin_slide(n, "");
  TELL(n, NULL, "law.not_proved");
  share_frame(n);
}

Document *tell_law(Narrator *n) {
  const Audit *audit = n->trace->audit;
  const Step *step = first_step(n->trace, STEP_LAW);
  Position position = n->trace->position;
  const Game *game = sole_game(position);
  Node *title =
      SAY(n, "title.law", CONTENT("game", game ? game_name(n, game) : SAY(n, "games.sum")));
  if (position.rule == RULE_MISERE)
    title = SAY(n, "title.misere", CONTENT("title", title));
  Document *document = begin_document(n, DOCUMENT_CHECK, ROLE_WALKTHROUGH, title);
  if (is_plain_nim(position))
    tell_rule(n);
  else
    tell_game_rules(n, position);
  state_law(n, step, &audit->law);
  begin_slide(n, "");
  begin_section(n, ROLE_RESULT);
  share_frame(n); // so that the claim stays in sight
  if (!audit->holds) {
    tell_counterexample(n, step, audit);
    return document;
  }
  tell_how_sure(n, step, audit);
  if (!is_brief(n))
    tell_shape_of_proof(n, audit);
  return document;
}
