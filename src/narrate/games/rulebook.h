// The rules of a user's game, where the user has not put them into words.
#pragma once

#include "narrate/narrator.h"

void tell_rulebook(Narrator *n, const Game *game); // as formulas
void tell_arrows(Narrator *n, const Game *game);
