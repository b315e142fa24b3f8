// The names of games: "kayles", "take=1,3,4", "octal=0.07", "staircase".
#pragma once

#include "base/report.h"
#include "games/shelf.h"

#define TIMES_SIGNS "times ⊗ \\otimes"

// Whether the text starts with a game's name, even a mistyped one, other than "nim".
bool starts_with_game(Span text);
// Reads a name from the front of the text. Without one, the game is Nim.
bool read_game_name(Shelf *shelf, Span *text, const Game **game, Report *report);
// The end of the rule in braces, if `at` is its "=" and its "{"; otherwise NULL. What stands in
// such braces is no part of a sum or of a claim.
const char *rule_end(const char *at, const char *end);
// A user's game as `define` names it: its rule with a title and a text, either of which may be
// NULL.
const char *with_title(Arena *arena, const char *name, const char *title, const char *text);
// Whether the word and an "=" are a name of the table.
bool awaits_parameter(Span word);
// A name of the table, with a parameter if it awaits one.
const char *example_name(Arena *arena, const char *name);
// The one of `names` that `word` may be a slip for, as it would be typed; or NULL.
const char *name_near(Arena *arena, const char *word, const char *names);
const char *game_examples(Arena *arena); // every game as it would be typed, with commas
const char *game_names(Arena *arena);    // with spaces between them
