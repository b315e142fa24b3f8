// The tree of added stones, and what it shows.
#include "narrate/figures.h"
#include "narrate/nim/documents.h"
#include "narrate/nim/tree_figure.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"

enum { POSITIONS_NAMED = 8 };

static Node *node_position(Narrator *n, size_t node) {
  return position_node(n, n->trace->nodes.items[node].position);
}

Node *tree_table(Narrator *n) {
  Node *table = add_table(n->arena, &(Node){0}, "lrll");
  ADD_ROW(n->arena, table, SAY(n, "table.position"), SAY(n, "table.sum_header"),
          SAY(n, "table.winner"), SAY(n, "table.grows"));
  EACH (node, n->trace->nodes) {
    Nodes children = {0};
    EACH (child, node->children)
      PUSH(n->arena, children, node_position(n, *child));
    Node *winner = SAY(n, key_of(n, "player", player_name(node->winner)));
    Node *row = ADD_ROW(n->arena, table, position_node(n, node->position));
    add_result(n, row, number(n, node->sum));
    add_result(n, row,
               styled(n->arena, node->winner == PLAYER_SECOND ? STYLE_STRONG : STYLE_NONE, winner));
    add_cell(n->arena, row, listed(n, children, "list.comma"));
    row->part = level_part(n, node->position);
  }
  return table;
}

static void tell_level(Narrator *n, const Step *step) {
  TreeLevel level = step->level;
  Nodes marked = {0};
  for (size_t i = level.first; i < level.first + level.count && marked.count < POSITIONS_NAMED; i++)
    if (n->trace->nodes.items[i].winner == PLAYER_SECOND)
      PUSH(n->arena, marked, node_position(n, i));
  if (level.second_wins > marked.count)
    PUSH(n->arena, marked, SAY(n, "list.more", NUMBER("n", level.second_wins - marked.count)));
  TELL(n, step, "tree.level", NUMBER("stones", level.stones), NUMBER("n", level.count));
  TELL(n, step, "tree.second_wins", NUMBER("n", level.second_wins),
       CONTENT("positions", listed(n, marked, "list.and")));
}

static void tell_examples(Narrator *n, const Step *first, bool from_loss) {
  EACH_IN_RUN (step, n, first)
    if ((step->finding.kind == FINDING_LOSS_TO_WIN) == from_loss)
      ASIDE(n, step, key_of(n, "tree.example", finding_names[step->finding.kind]),
            CONTENT("parent", node_position(n, step->finding.parent)),
            CONTENT("child", node_position(n, step->finding.child)));
}

static void tell_levels(Narrator *n, const Step *first) {
  begin_slide(n, "");
  subheading(n, "heading.levels");
  ASIDE(n, NULL, "tree.levels");
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  Node *figure = tree_figure(n, SIZE_MAX), *table = tree_table(n);
  EACH_IN_RUN (step, n, first) {
    begin_item(n, list,
               figure ? level_part(n, n->trace->nodes.items[step->level.first].position) : "");
    tell_level(n, step);
    if (has_slides(n))
      stage_exhibit(n, tree_figure(n, step->level.first + step->level.count));
  }
  begin_slide(n, "");
  if (figure)
    append(n->arena, figure, table);
  else
    CUE(n, "tree.levels");
  add_exhibit(n, figure ? figure : table);
}

// The findings hold also where the tree is too small to have an example, and `first` is NULL.
static void tell_findings(Narrator *n, const Step *first) {
  begin_slide(n, "");
  subheading(n, "heading.findings");
  TELL(n, NULL, key_for_rule(n, "tree.always"));
  tell_examples(n, first, true);
  begin_slide(n, "");
  TELL(n, NULL, "tree.not_conversely");
  tell_examples(n, first, false);
}

Document *tell_nim_tree(Narrator *n) {
  const Trace *trace = n->trace;
  Document *document = begin_document(n, DOCUMENT_TREE, ROLE_WALKTHROUGH,
                                      position_title(n, "title.tree", trace->position));
  draw_position(n, trace->position, NULL);
  tell_rule(n);
  end_paragraph(n);
  TELL(n, NULL, "tree.idea", CONTENT("position", position_node(n, trace->position)));
  tell_story(n,
             &(Story){.of[STEP_TREE_LEVEL] = tell_levels, .of[STEP_TREE_FINDING] = tell_findings});
  if (LAST(trace->steps).kind != STEP_TREE_FINDING)
    tell_findings(n, NULL);
  return document;
}
