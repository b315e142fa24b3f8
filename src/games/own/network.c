#include "games/own/network.h"

static void slide_token(State token, Visitor *visitor) {
  EACH (target, token.game->network->vertices.items[*token.numbers].arrows)
    offer_board(visitor, target, (Hop){0});
}

const Game own_edges = {"edges=", "boards.edges", slide_token, NOTATION_TOKENS, .usual = {1, 3, 1}};
