// The look of each game in games/table.h.
#pragma once

#include "narrate/games/look.h"

const Look *look_of(const Game *game);
// The key of one of the game's own sentences, such as "name".
const char *game_key(Narrator *n, const Game *game, const char *part);
// What the states of a position are called: their own noun if they share one, or else "summand".
const char *noun_of(Position position);
Node *game_name(Narrator *n, const Game *game);
void tell_game_rule(Narrator *n, const Game *game); // whatever the page has said
