// The graph of moves, labelled from the end.
#include "narrate/any/graph_figure.h"
#include "narrate/any/tellers.h"
#include "narrate/tables.h"

enum { NODES_TOLD = 36, CHILDREN_NAMED = 6, LONG_TABLE = 1000 };

static Node *node_name(Narrator *n, size_t index) {
  const GraphNode *node = &n->trace->nodes.items[index];
  if (is_lone_board(n->trace->position))
    return position_node(n, node->position);
  const char *text = arena_format(n->arena, "(%s)", graph_node_text(n, node));
  return styled(n->arena, STYLE_FORMULA, text_node(n->arena, text));
}

// All of a node's children, or only the P-positions.
static Node *children_listed(Narrator *n, Node *const *names, const GraphNode *node, bool only_lost,
                             const char *conjunction) {
  Nodes items = {0};
  size_t count = 0, named = n->trace->nodes.count > LONG_TABLE ? 2 : CHILDREN_NAMED;
  EACH (child, node->children)
    if ((!only_lost || !n->trace->nodes.items[*child].value) && count++ < named)
      PUSH(n->arena, items, names ? names[*child] : node_name(n, *child));
  size_t rest = count - items.count;
  if (rest)
    PUSH(n->arena, items, SAY(n, "list.more", NUMBER("n", rest)));
  return listed(n, items, conjunction);
}

static void tell_node(Narrator *n, const Step *step) {
  const GraphNode *node = &n->trace->nodes.items[step->node];
  const char *key = !node->children.count ? key_for_rule(n, "graph.end")
                    : node->value         ? "graph.n"
                                          : "graph.p";
  TELL(n, step, key, CONTENT("position", node_name(n, step->node)),
       NUMBER("n", node->children.count),
       CONTENT("options",
               children_listed(n, NULL, node, node->value, node->value ? "list.or" : "list.and")));
}

// Not in the example of a theory that has yet to define them.
static bool shows_values(const Narrator *n) {
  return n->trace->position.rule == RULE_NORMAL && !first_step(n->trace, STEP_ARGUMENT);
}

Node *node_table(Narrator *n) {
  Node **names = NEW(n->arena, Node *, n->trace->nodes.count);
  bool has_values = shows_values(n);
  Node *table = add_table(n->arena, &(Node){0}, has_values ? "llcr" : "llc");
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.position"), SAY(n, "table.options"),
                      SAY(n, "table.letter"));
  if (has_values)
    add_cell(n->arena, row, SAY(n, "table.value"));
  EACH_STEP (step, n->trace, STEP_NODE_LABEL) {
    const GraphNode *node = &n->trace->nodes.items[step->node];
    names[step->node] = node_name(n, step->node);
    Node *children = node->children.count ? children_listed(n, names, node, false, "list.and")
                                          : SAY(n, "mex.no_move");
    row = ADD_ROW(n->arena, table, names[step->node], children);
    row->part = level_name(n, node);
    add_result(n, row, letter_of(n, node->value));
    if (has_values)
      add_result(n, row, number(n, node->value));
  }
  return table;
}

// The figure fills in level by level. Without one, the finished table follows the text.
static void tell_levels(Narrator *n, const Step *first) {
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  const GraphNode *nodes = n->trace->nodes.items;
  EACH_IN_RUN (step, n, first) {
    const GraphNode *node = &nodes[step->node];
    if (step == first || node->level != nodes[step[-1].node].level) {
      begin_item(n, list, level_name(n, node));
      if (has_slides(n))
        stage_exhibit(n, graph_figure(n, node->level + 1, false));
    }
    n->cue_pen.paragraph = NULL;
    tell_node(n, step);
  }
}

static const char *idea_of(Position position) {
  if (!has_board(position))
    return "graph.idea";
  const Game *game = sole_game(position);
  bool has_no_order = game && (game->is_unordered || game->splits || position.states.count > 1);
  return has_no_order ? "graph.idea_unordered" : "graph.idea_board";
}

static void tell_idea(Narrator *n) {
  Position position = n->trace->position;
  TELL(n, NULL, idea_of(position), NUMBER("n", n->trace->nodes.count),
       {"noun", .noun = noun_of(position)});
  if (!sole_game(position))
    TELL(n, NULL, "graph.mixed");
  if (!has_slides(n) || !stage_exhibit(n, graph_figure(n, 0, false)))
    show_exhibit(n, n->start);
  end_paragraph(n);
  if (!tell_once(n, NULL, "graph.rule"))
    TELL(n, NULL, "graph.again");
}

void tell_nodes(Narrator *n, const Step *first) {
  Node *table = node_table(n), *figure = graph_figure(n, SIZE_MAX, true);
  begin_slide(n, "");
  subheading(n, "heading.labels");
  tell_idea(n);
  if (n->trace->nodes.count <= NODES_TOLD && !is_brief(n))
    tell_levels(n, first);
  begin_slide(n, "");
  TELL(n, NULL, figure ? "graph.whole" : "graph.table");
  if (figure && n->trace->winner == PLAYER_FIRST && n->trace->nodes.count > 1)
    TELL(n, NULL, "graph.start_wins");
  append(n->arena, figure ? figure : &(Node){0}, table);
  n->outcome = figure ? add_exhibit(n, figure) : add_table_once(n, table);
  if (shows_values(n)) // beside the table, which a figure replaces
    add_paragraph(n->arena, figure ? figure : end_paragraph(n), SAY(n, "graph.values"));
}

void tell_graph_answer(Narrator *n, const Step *verdict) {
  const GraphNode *start = n->trace->nodes.items;
  begin_slide(n, "size");
  subheading(n, "heading.answer");
  begin_section(n, ROLE_RESULT);
  if (n->trace->winner == PLAYER_SECOND) {
    TELL(n, verdict, "answer.second", CONTENT("position", node_name(n, 0)));
    return;
  }
  TELL(n, verdict, "answer.first");
  TELL(n, verdict, start->children.count ? "graph.moves" : "answer.no_move_needed",
       CONTENT("options", children_listed(n, NULL, start, true, "list.or")));
}
