// The pieces that sentences about any game are built from.
#pragma once

#include "narrate/games/looks.h"
#include "narrate/phrases.h"
#include "narrate/story.h"

// With its game: "Kuželky (1, 11)". `key` is given the slots {game} and {position}.
Node *game_phrase(Narrator *n, const char *key, Position position);
Node *game_title(Narrator *n, const char *key, Position position);

Node *move_words(Narrator *n, Voice voice, Position position, Move move);
// Who makes a move of a playout, and what it leaves.
void tell_game_move(Narrator *n, const Step *step);

// How to move in each game of a position, unless the page has said it, and who wins.
void tell_game_rules(Narrator *n, Position position);
// Its name and its rule, unless the page has said it, where no position of it is shown.
void introduce_game(Narrator *n, const Game *game);
const char *rule_mention(Narrator *n, const Game *game); // by which a page notes that it has
