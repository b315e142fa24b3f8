// The inferences of a game's own theorem. Each is a sentence of the wording, and its game's look
// says what stands beside it.
#include "games/hackenbush/picture.h"
#include "narrate/any/tellers.h"
#include "narrate/tables.h"

static Node *joints_listed(Narrator *n, Numbers joints) {
  Nodes names = {0};
  EACH (joint, joints)
    PUSH(n->arena, names, variable(n, joint_name(our_board(n).game, *joint)));
  return listed(n, names, "list.and");
}

static Slot slot_of(Narrator *n, const Fact *fact) {
  Position numbers = {fact->numbers.items, fact->numbers.count};
  switch (fact->kind) {
  case FACT_NUMBER: break;
  case FACT_LIST: return (Slot)CONTENT(fact->name, numbers_listed(n, fact->numbers, "list.and"));
  case FACT_TERMS: return (Slot)CONTENT(fact->name, terms_node(n, fact->numbers));
  case FACT_BOARD: return (Slot)CONTENT(fact->name, position_node(n, numbers));
  case FACT_JOINTS: return (Slot){fact->name, numbers.count, joints_listed(n, fact->numbers)};
  case FACT_EDGES:
    return (Slot)CONTENT(fact->name,
                         edges_node(n, (State){our_board(n).game, numbers.heaps, numbers.count}));
  case FACT_NIM_TERMS:
    if (numbers.count > 1)
      return (Slot)CONTENT(fact->name, sum_formula(n, numbers, nim_sum(numbers), false));
    return (Slot)NUMBER(fact->name, nim_sum(numbers));
  }
  return (Slot)NUMBER(fact->name, *numbers.heaps);
}

static const Telling *telling_of(const Narrator *n, const Step *step) {
  const Telling *telling = look_of(our_board(n).game)->tellings;
  while (telling->names && !is_among(step->inference.name, telling->names))
    telling++;
  return telling;
}

static Sight sight_of(Narrator *n, const Step *step) {
  const Telling *telling = telling_of(n, step);
  return telling->sight ? telling->sight(n, &step->inference) : (Sight){NULL, ""};
}

// An idea may take several inferences of one name, which are told together or not at all.
static bool is_passed_over(Narrator *n, const Step *step, bool follows_its_like) {
  if (!(telling_of(n, step)->manner & IS_IDEA) || follows_its_like)
    return false;
  const char *key = key_of(n, "classics", step->inference.name);
  const Game *game = our_board(n).game;
  if (telling_of(n, step)->manner & IS_ITEM) // and they differ from game to game
    key = game_key(n, game, game->rulebook ? game->name : "heads");
  return is_brief(n) || knows_game(n, game) || !is_news(n, key);
}

static Slot *slots_of(Narrator *n, const Step *step) {
  const Inference *inference = &step->inference;
  Slot *slots = NEW(n->arena, Slot, inference->facts.count + 2);
  for (size_t i = 0; i < inference->facts.count; i++)
    slots[i] = slot_of(n, &inference->facts.items[i]);
  if (telling_of(n, step)->slot)
    slots[inference->facts.count] = telling_of(n, step)->slot(n, inference);
  return slots;
}

Nodes inferences_to_mark(Narrator *n) {
  Nodes clauses = {0};
  EACH_STEP (step, n->trace, STEP_INFERENCE) {
    const char *key = key_of(n, "marking.step", step->inference.name);
    if (has_sentence(n, key))
      PUSH(n->arena, clauses, compose(n->arena, n->options.catalog, key, slots_of(n, step)));
  }
  return clauses;
}

static void tell_inference(Narrator *n, const Step *step) {
  const Inference *inference = &step->inference;
  const char *key = key_of(n, "classics", inference->name), *again = key_of(n, key, "again");
  if (has_sentence(n, again) &&
      (is_brief(n) || knows_game(n, our_board(n).game) || !is_news(n, key)))
    key = again;
  tell_sentence(n, step, key, slots_of(n, step));
}

static void show(Narrator *n, Node *exhibit, bool on_paper) {
  if (!exhibit)
    return;
  if (exhibit == n->start)
    show_exhibit(n, exhibit);
  else if (!on_paper ||
           (exhibit->kind == NODE_FIGURE && (is_brief(n) || exhibit->figure.drawing->is_tedious)))
    stage_exhibit(n, exhibit);
  else if (exhibit->kind == NODE_TABLE)
    add_table_once(n, exhibit);
  else
    add_exhibit(n, exhibit);
}

void tell_inferences(Narrator *n, const Step *first) {
  Node *list = NULL;
  const Step *last_told = NULL;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  EACH_IN_RUN (step, n, first) {
    const Telling *telling = telling_of(n, step);
    if (telling->heading) {
      begin_slide(n, "");
      subheading(n, telling->heading);
    }
    if (is_passed_over(n, step, last_told && telling_of(n, last_told) == telling))
      continue;
    last_told = step;
    Sight sight = sight_of(n, step);
    if (!(telling->manner & IS_ITEM))
      list = NULL;
    else if (!list)
      list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
    if (list)
      begin_item(n, list, sight.focus);
    else if (telling->heading)
      light(n, sight.focus);
    else
      begin_slide(n, sight.focus);
    tell_inference(n, step);
    show(n, sight.exhibit, telling->manner & ON_PAPER);
  }
}

Node *classic_exhibit(Narrator *n, NodeKind kind) {
  EACH_STEP (step, n->trace, STEP_INFERENCE) {
    Node *exhibit = telling_of(n, step)->manner & ON_PAPER ? sight_of(n, step).exhibit : NULL;
    if (exhibit && exhibit->kind == kind)
      return exhibit;
  }
  return NULL;
}
