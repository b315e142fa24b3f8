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

Node *game_name(Narrator *n, const Game *game) {
  if (game->title)
    return text_node(n->arena, game->title);
  return SAY(n, game_key(n, game, "name"), CONTENT("detail", look_of(game)->detail(n, game)));
}

void tell_game_rule(Narrator *n, const Game *game) {
  if (game->text)
    tell(n, NULL, text_node(n->arena, game->text));
  else
    look_of(game)->tell_rule(n, game, game_key(n, game, "rule"));
}
