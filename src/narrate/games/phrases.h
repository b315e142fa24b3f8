// The pieces that sentences about any game are built from, and its rules.
#pragma once

#include "narrate/phrases.h"
#include "narrate/story.h"

// The key of one of the game's own sentences, such as "name".
const char *game_key(Narrator *n, const Game *game, const char *part);
Node *game_name(Narrator *n, const Game *game);
// With its game: "Kuželky (1, 11)". `key` is given the slots {game} and {position}.
Node *game_phrase(Narrator *n, const char *key, Position position);
Node *game_title(Narrator *n, const char *key, Position position);

Node *state_node(Narrator *n, State state); // "4", "[1, 3]" or "THT"
// What a move leaves of its state; also "(1, 6)".
Node *option_node(Narrator *n, Move move);
// The first few, and how many more there are.
Node *options_listed(Narrator *n, Moves moves, const char *conjunction);
Node *numbers_listed(Narrator *n, Numbers numbers, const char *conjunction);
// `voice` is "ours", "theirs", "infinitive" or "short".
Node *move_words(Narrator *n, const char *voice, Position position, Move move);
// Whether those words give the position that the move leaves.
bool names_position(Narrator *n, Move move);
// Who makes a move of a playout, and what it leaves.
void tell_game_move(Narrator *n, const Step *step);
Node *letter_of(Narrator *n, Stones label); // P or N

// How to move in each game of a position, unless the page has said it, and who wins.
void tell_game_rules(Narrator *n, Position position);
