// Small positions of every game in the table, for the two contracts.
#pragma once

#include "games/shelf.h"

Moves all_moves(Position position);
Position read_text(Shelf *shelf, const char *text, Rule rule);
Strings states_of(const Game *game); // the small ones, as they are typed

typedef void (*Check)(Shelf *shelf, Position position);
void for_every_game(Check check); // under both rules
