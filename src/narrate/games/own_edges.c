// A game on a user's graph. Its tokens share one figure, whose spots are the vertices.
#include "games/own/network.h"
#include "narrate/drawing/graph.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

static void tell_arrows(Narrator *n, const Game *game, const char *key) {
  const Vertex *vertices = game->network->vertices.items;
  Buffer arrows = {.arena = n->arena};
  TELL(n, NULL, key);
  EACH (vertex, game->network->vertices)
    EACH (target, vertex->arrows) {
      if (target > vertex->arrows.items)
        put(&arrows, ", ");
      else
        put_format(&arrows, "%s%s" NBSP "→" NBSP, arrows.size ? "; " : "", vertex->name);
      put(&arrows, vertices[*target].name);
    }
  if (arrows.size)
    ASIDE(n, NULL, "boards.edges.arrows", CONTENT("arrows", text_node(n->arena, arrows.data)));
}

static Node *vertex_heading(Narrator *n, const Game *game, size_t place) {
  return SAY(n, "table.vertex");
}

static Node *slide_in_words(Narrator *n, Voice voice, State token, Move move, Slot name) {
  return SAY(n, voiced(n, "boards.edges", voice), CONTENT("from", state_node(n, token)),
             CONTENT("to", state_node(n, left_by(move))));
}

static bool draw_tokens(Canvas *canvas, const Scene *scene) {
  return draw_network(canvas, scene->states.items->game, scene);
}

static Picks pick_vertices(Arena *arena, State token, Move move) {
  return PICK(arena, *token.numbers, *left_by(move).numbers);
}

const Look own_edges_look = {"boards.edges",       "token",        no_detail,   tell_arrows,
                             vertex_heading,       slide_in_words, draw_tokens, pick_vertices,
                             "boards.edges.point", no_theorem};
