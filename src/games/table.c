#include "games/table.h"

#include "base/text.h"
#include "games/theorem.h"

#define DECLARE(name) extern const Game name##_rules;
#define POINT_TO(name) &name##_rules,
FOR_EACH_GAME(DECLARE) // NOLINT(readability-redundant-declaration): Nim is in game.h too
const Game *const games[] = {FOR_EACH_GAME(POINT_TO) NULL};

const Game *game_of_topic(const char *topic) {
  for (const Game *const *game = games; *game; game++)
    if ((*game)->theorem && same((*game)->theorem->topic, topic))
      return *game;
  return NULL;
}
