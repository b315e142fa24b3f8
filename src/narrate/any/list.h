// Every game with its rule and an example.
#pragma once

#include "narrate/narrator.h"

// `examples` has a position of each.
Document *narrate_games(Arena *arena, const NarratorOptions *options, Positions examples);
