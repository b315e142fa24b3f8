// What the games of turning coins share. The rightmost coin that a move turns goes from heads to
// tails, so a row is worth as much as its heads, each in a row of its own. Places count from 1.
#pragma once

#include "games/theorem.h"

Numbers heads_in(Arena *arena, State row);
Numbers coins_turned(Arena *arena, State row, Move move);        // from the left
State single_head(Arena *arena, const Game *game, Stones place); // a row of one tail for 0
Position values_of_heads(Arena *arena, State row);

// What no such game allows. It has no key if the attempt does none of that.
Breach breach_of_row(Arena *arena, State row, Move attempt);
const char *settle_row(Arena *arena, State *row, const State *before);

bool has_value_zero(State row);
// `rule` names the inference that gives the values of all single heads.
void reason_by_heads(Reasoner *reasoner, const char *rule);
