#include "narrate/any/graph_figure.h"

#include "narrate/drawing/graph.h"
#include "notation/write.h"

const char *graph_node_text(Narrator *n, const GraphNode *node) {
  Position start = n->trace->position;
  States states = node->position.states;
  Buffer text = {.arena = n->arena};
  size_t next = 0;
  for (size_t first = 0; first < start.states.count; first++) {
    const Game *game = state_at(start, first).game;
    if (first_heap_of(start, game) != first)
      continue;
    put(&text, first ? " | " : "");
    size_t from = next;
    for (; next < states.count && states.items[next].game == game; next++)
      put_format(&text, "%s%s", next > from ? ", " : "",
                 state_text(n->arena, states.items[next], start.states.count > 1));
    put(&text, next == from ? "0" : "");
  }
  return text.data;
}

const char *level_name(Narrator *n, const GraphNode *node) {
  return key_of(n, "level", decimal(node->level).digits);
}

static Face face_of(Narrator *n, const GraphNode *node, size_t labelled, bool marks_winning) {
  Face face = {graph_node_text(n, node)};
  if (node->level < labelled) {
    face.label = node->value ? "N" : "P";
    face.is_lost = !node->value;
  }
  face.marked_from = marks_winning && face.is_lost; // from the start, which is the first node
  if (node->level + 1 == labelled)
    face.part = level_name(n, node);
  if (marks_winning && node == n->trace->nodes.items)
    face.part = "size";
  return face;
}

static const char *legend_of(const Trace *trace, size_t labelled, bool marks_winning) {
  if (!labelled)
    return "graph.arrows";
  bool has_marks = marks_winning && trace->winner == PLAYER_FIRST && trace->nodes.count > 1;
  return has_marks ? "graph.winning" : "graph.legend";
}

Node *graph_figure(Narrator *n, size_t labelled, bool marks_winning) {
  const Trace *trace = n->trace;
  GraphNodes graph = trace->nodes;
  Face faces[NODES_DRAWN] = {0};
  Canvas canvas = new_canvas(n);
  bool is_row = state_count(trace->position) == 1 && takes_only(trace->position);
  if (n->options.is_blank)
    labelled = 0;
  if (!wants_figures(n) || !has_few_parts(graph))
    return NULL;
  for (size_t i = 0; i < graph.count; i++) {
    faces[i] = face_of(n, &graph.items[i], labelled, marks_winning);
    if (is_row)
      faces[i].name = "";
  }
  if (!(is_row ? draw_graph_in_row(&canvas, graph, faces)
               : draw_graph(&canvas, graph, faces, false)))
    return NULL;
  return finish_figure(&canvas, SAY(n, "graph.figure", NUMBER("n", graph.count)),
                       SAY(n, legend_of(trace, labelled, marks_winning)));
}
