// The pieces that sentences about other games are built from, and their rules.
#pragma once

#include "narrate/phrases.h"

// As TELL, for a step of the other game's trace.
#define TELL_GAME(n, step, ...) tell_by_id(n, (step)->id, SAY(n, __VA_ARGS__))
#define EACH_IN_GAME_RUN(step, n, first)                                                           \
  for (const GameStep *step = first; step; step = next_in_game_run((n)->game, step))

bool is_brief(const Narrator *n);

Node *game_name(Narrator *n, const HeapGame *game);
// "(5, 6, 10)", or a row of coins.
Node *setup_numbers(Narrator *n, const Setup *setup);
// With its game: "Kuželky (1, 11)". `key` is given the slots {game} and {position}.
Node *setup_phrase(Narrator *n, const char *key, const Setup *setup);
Node *setup_title(Narrator *n, const char *key, const Setup *setup);

// What a move leaves: "4", or "1 + 6".
Node *option_node(Narrator *n, HeapMove move);
// The first few, and how many more there are.
Node *options_listed(Narrator *n, HeapMoves moves, const char *conjunction);
Node *numbers_listed(Narrator *n, Numbers numbers, const char *conjunction);
// `voice` is "ours", "theirs" or "infinitive".
Node *heap_move_phrase(Narrator *n, const char *voice, const Setup *sum, HeapMove move);
Node *position_after_move(Narrator *n, const Setup *sum, HeapMove move);
Node *letter_of(Narrator *n, Stones label); // P or N

// How to move in one game, unless the page has said it; and in all games of a setup, and who wins.
void tell_game_rule(Narrator *n, const HeapGame *game);
void tell_game_rules(Narrator *n, const Setup *setup);
