// Every game with its rule and an example.
#pragma once

#include "narrate/narrator.h"

// `examples` has a position of each.
Document *narrate_games(Arena *arena, const NarratorOptions *options, Positions examples);
// For a page, under its games: what else can be typed there, each with an example.
void add_commands(Arena *arena, const NarratorOptions *options, Node *into);
