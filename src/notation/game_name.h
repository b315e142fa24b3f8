// The names of games: "kayles", "take=1,3,4", "octal=0.07", "staircase".
#pragma once

#include "base/report.h"
#include "games/setup.h"

// The games that have been read, so that each is worked out only once. Start it as {arena}.
typedef struct {
  Arena *arena;
  LIST(HeapGame *) games;
} GameShelf;

// Whether the text starts with a game's name, even a mistyped one, other than "nim".
bool starts_with_game(Span text);
// Reads a name from the front of the text, and sets one of the two. Without a name, it is Nim.
bool read_game_name(GameShelf *shelf, Span *text, HeapGame **game, const Board **board,
                    Report *report);
// All names, with spaces between them.
const char *game_names(Arena *arena);
