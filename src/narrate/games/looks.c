#include "narrate/games/looks.h"

#include "games/table.h"

#define DECLARE(name) extern const Look name##_look;
#define POINT_TO(name) &name##_look,
FOR_EACH_GAME(DECLARE)
static const Look *const looks[] = {FOR_EACH_GAME(POINT_TO)};

const Look *look_of(const Game *game) {
  assert(game->row < COUNT_OF(looks));
  return looks[game->row];
}

const char *game_key(Narrator *n, const Game *game, const char *part) {
  return key_of(n, look_of(game)->key, part);
}

const char *noun_of(Position position) {
  const char *noun = look_of(state_at(position, 0).game)->noun;
  EACH (state, position.states)
    if (!same(look_of(state->game)->noun, noun))
      return "summand";
  return noun;
}

// A product is named, and its rule is completed, by its two factors.
Node *game_name(Narrator *n, const Game *game) {
  if (game->title)
    return text_node(n->arena, game->title);
  Node *detail = look_of(game)->detail(n, game);
  if (*game->factors)
    detail = SAY(n, "games.factors", CONTENT("first", game_name(n, game->factors[0])),
                 CONTENT("second", game_name(n, game->factors[1])));
  return SAY(n, game_key(n, game, "name"), CONTENT("detail", detail));
}

static void tell_factors(Narrator *n, const Game *const *factors) {
  bool are_alike = factors[0] == factors[1];
  for (size_t axis = 0; axis < (are_alike ? 1U : 2U); axis++) {
    const char *lines = axis ? "games.factors.rows" : "games.factors.columns";
    if (n->trace) // the list of games has one paragraph for each
      end_paragraph(n);
    TELL(n, NULL, are_alike ? "games.factors.both" : lines,
         CONTENT("game", game_name(n, factors[axis])));
    tell_game_rule(n, factors[axis]);
  }
}

void tell_game_rule(Narrator *n, const Game *game) {
  if (game->text)
    tell(n, NULL, text_node(n->arena, game->text));
  else
    look_of(game)->tell_rule(n, game, game_key(n, game, "rule"));
  if (*game->factors)
    tell_factors(n, game->factors);
}
