#include "games/own/network.h"

static void slide_token(State token, Visitor *visitor) {
  EACH (target, token.game->network->vertices.items[*token.numbers].arrows)
    offer_board(visitor, target, (Hop){0});
}

static Breach no_arrow(Arena *arena, State token, Move attempt) {
  const Vertex *vertices = token.game->network->vertices.items;
  return (Breach){"breach.arrow", vertices[*token.numbers].name,
                  vertices[*left_by(attempt).numbers].name};
}

const Game own_edges_rules = {"edges=",
                              "A B",
                              NOTATION_TOKENS,
                              slide_token,
                              no_arrow,
                              {1, 3, 1},
                              {A_NETWORK, "{A -> B, C; B -> C, D; C -> D}"}};
