// The graph of moves, labelled from the end.
#include "narrate/games/graph_figure.h"
#include "narrate/games/tellers.h"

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

static Node *node_table(Narrator *n, const Step *first) {
  Node **names = NEW(n->arena, Node *, n->trace->nodes.count);
  bool has_values = n->trace->position.rule == RULE_NORMAL;
  Node *table = add_table(n->arena, &(Node){0}, has_values ? "llcr" : "llc");
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.position"), SAY(n, "table.options"),
                      SAY(n, "table.letter"));
  if (has_values)
    add_cell(n->arena, row, SAY(n, "table.value"));
  EACH_IN_RUN (step, n, first) {
    const GraphNode *node = &n->trace->nodes.items[step->node];
    names[step->node] = node_name(n, step->node);
    Node *children = node->children.count ? children_listed(n, names, node, false, "list.and")
                                          : SAY(n, "mex.no_move");
    row = ADD_ROW(n->arena, table, names[step->node], children, letter_of(n, node->value));
    if (has_values)
      add_cell(n->arena, row, number(n, node->value));
  }
  return table;
}

static void tell_levels(Narrator *n, const Step *first, Node *whole) {
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  const GraphNode *nodes = n->trace->nodes.items;
  EACH_IN_RUN (step, n, first) {
    size_t level = nodes[step->node].level;
    if (step == first || level != nodes[step[-1].node].level) {
      Node *figure = has_slides(n) ? graph_figure(n, level) : NULL;
      begin_item(n, list, figure ? "level" : "");
      show_exhibit(n, figure ? stage_exhibit(n, figure) : whole);
    }
    tell_node(n, step);
  }
}

void tell_nodes(Narrator *n, const Step *first) {
  size_t count = n->trace->nodes.count;
  Node *table = node_table(n, first), *figure = graph_figure(n, SIZE_MAX);
  if (figure)
    append(n->arena, figure, table);
  n->outcome = figure ? figure : table;
  begin_slide(n, "");
  subheading(n, "heading.labels");
  const Game *game = n->trace->position.states.items->game;
  TELL(n, NULL,
       !is_lone_board(n->trace->position) ? "graph.idea"
       : game->is_unordered               ? "graph.idea_unordered"
                                          : "graph.idea_board",
       NUMBER("n", count));
  if (!sole_game(n->trace->position))
    TELL(n, NULL, "graph.mixed");
  if (!tell_once(n, NULL, "graph.rule"))
    TELL(n, NULL, "graph.again");
  if (count <= NODES_TOLD && !is_brief(n))
    tell_levels(n, first, n->outcome);
  begin_slide(n, "");
  TELL(n, NULL, "graph.whole");
  add_exhibit(n, n->outcome);
  if (n->trace->position.rule == RULE_NORMAL) // beside the table, which a figure replaces
    add_paragraph(n->arena, figure ? figure : end_paragraph(n), SAY(n, "graph.values"));
}

void tell_graph_answer(Narrator *n, const Step *verdict) {
  const GraphNode *start = n->trace->nodes.items;
  begin_slide(n, "");
  subheading(n, "heading.answer");
  begin_result(n);
  if (n->trace->winner == PLAYER_SECOND) {
    TELL(n, verdict, "answer.second", CONTENT("position", node_name(n, 0)));
    return;
  }
  TELL(n, verdict, "answer.first");
  TELL(n, verdict, start->children.count ? "graph.moves" : "answer.no_move_needed",
       CONTENT("options", children_listed(n, NULL, start, true, "list.or")));
}
